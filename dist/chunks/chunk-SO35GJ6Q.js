import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function parse(version){let[,release="0",rest=""]=/^v?(\d+(?:\.\d+){0,3})(.*)/.exec(version.trim())??[];return{numbers:release.split(".").map(Number),prerelease:/^(?:-|\.?(?:a|b|rc|dev))/.test(rest)}}
function compareVersions(left,right){let[a,b]=[parse(left),parse(right)];for(let index=0;index<4;index++){let difference=(a.numbers[index]??0)-(b.numbers[index]??0);if(difference!==0)return Math.sign(
difference)}return Number(b.prerelease)-Number(a.prerelease)}function isBefore(version,other){return compareVersions(version,other)<0}function majorOf(version){return parse(version).numbers[0]??0}export{compareVersions,isBefore,majorOf};
