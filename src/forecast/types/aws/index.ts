import type { ResourceTypes } from "../resource-type.ts";
import { APIS } from "./apis.ts";
import { COMPUTE } from "./compute.ts";
import { DATABASES } from "./databases.ts";
import { EVENTS } from "./events.ts";
import { NETWORK } from "./network.ts";
import { SECURITY } from "./security.ts";
import { STORAGE } from "./storage.ts";

export const AWS: ResourceTypes = { ...STORAGE, ...DATABASES, ...SECURITY, ...COMPUTE, ...NETWORK, ...APIS, ...EVENTS };
