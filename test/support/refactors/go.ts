import type { Refactor } from "./refactor.ts";

const HEADER = `package main

import (
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

`;

const aliases = (alias: string) => `pulumi.Aliases([]pulumi.Alias{{${alias}}})`;
const byName = (subject: string, name: string, alias: string) =>
  `pulumi.Aliases(map[string][]pulumi.Alias{"${name}": {{${alias}}}}[${subject}])`;
/** Each file adds its part to the program. */
const part = (body: string) => `var _ = add(func(ctx *pulumi.Context) {\n\t${body}\n})`;
const component = (kind: string, body: string, registered = "opts") => `type ${kind} struct{ pulumi.ResourceState }

func New${kind}(ctx *pulumi.Context, name string, opts ...pulumi.ResourceOption) *${kind} {
	self := &${kind}{}
	ctx.RegisterComponentResource("shop:index:${kind}", name, self, ${registered}...)
	${body}
	return self
}

`;
const urn = (kind: string, name: string) =>
  aliases(
    `URN: pulumi.URN("urn:pulumi:"+ctx.Stack()+"::"+ctx.Project()+"::shop:index:${kind}$kubernetes:core/v1:ConfigMap::${name}")`,
  );

const REFACTORS: Refactor[] = [
  {
    title: "the stack's name is dropped",
    text: part(
      `corev1.NewConfigMap(ctx, "pricing⟦-"+ctx.Stack()⟧⟪"⟫, nil«, ${aliases('Name: pulumi.String("pricing-"+ctx.Stack())')}»)`,
    ),
    plan: ["pricing-dev > pricing"],
  },
  {
    title: "one item of a loop is renamed",
    text: part(`for _, crew := range []string{"⟦red⟧⟪green⟫", "blue"} {
		corev1.NewConfigMap(ctx, "crew-"+crew, nil«, pulumi.Aliases(map[string][]pulumi.Alias{"crew-green": {{Name: pulumi.String("crew-red")}}}["crew-"+crew])»)
	}`),
    plan: ["crew-red > crew-green", "crew-blue"],
  },
  {
    title: "a resource's options share their array with another's",
    text: part(`opts := make([]pulumi.ResourceOption, 0, 4)
	precious := append(opts, pulumi.Protect(true))
	corev1.NewConfigMap(ctx, "⟦cm⟧⟪rates⟫", nil, «append(»opts«[:len(opts):len(opts)], ${aliases('Name: pulumi.String("cm")')})»...)
	corev1.NewSecret(ctx, "signing", nil, precious...)`),
    plan: ["cm > rates", "Secret=signing"],
  },
  {
    title: "a component that hands its options to its children changes its name and its type",
    text:
      component(
        "Blog",
        `opts = append(opts, pulumi.Parent(self))
	corev1.NewConfigMap(ctx, name+"-drafts", nil, opts...)
	corev1.NewConfigMap(ctx, name, nil, opts...)`,
        `«append(»opts«[:len(opts):len(opts)], ${byName("name", "news", 'Name: pulumi.String("diary-"+ctx.Stack()), Type: pulumi.String("shop:index:Diary")')})»`,
      ).replace(":Blog", ":⟦Diary⟧⟪Blog⟫") + part('NewBlog(ctx, ⟦"diary-"+ctx.Stack()⟧⟪"news"⟫)'),
    plan: [
      "Diary=diary-dev | diary-dev > Blog=news | news",
      "Diary=diary-dev | diary-dev-drafts > Blog=news | news-drafts",
    ],
  },
  {
    title: "resources move into a component with a rename, out of one and between two",
    text:
      component(
        "Front",
        `⟦corev1.NewConfigMap(ctx, "themes", nil, pulumi.Parent(self))
	corev1.NewConfigMap(ctx, "fonts", nil, pulumi.Parent(self))⟧`,
      ) +
      component(
        "Back",
        `⟪corev1.NewConfigMap(ctx, "themes", nil, pulumi.Parent(self)«, ${urn("Front", "themes")}»)
	corev1.NewSecret(ctx, name+"-key", nil, pulumi.Parent(self)«, ${byName('name+"-key"', "back-key", 'Name: pulumi.String("token"), NoParent: pulumi.Bool(true)')}»)⟫`,
      ) +
      part(`NewFront(ctx, "front")
	NewBack(ctx, "back")
	⟦corev1.NewSecret(ctx, "token", nil)⟧⟪corev1.NewConfigMap(ctx, "fonts", nil«, ${urn("Front", "fonts")}»)⟫`),
    plan: [
      "Front=front",
      "Back=back",
      "Front=front | themes > Back=back | themes",
      "Front=front | fonts > fonts",
      "Secret=token > Back=back | Secret=back-key",
    ],
  },
];

export default REFACTORS.map((refactor) => ({ ...refactor, text: `${HEADER}${refactor.text}\n` }));
