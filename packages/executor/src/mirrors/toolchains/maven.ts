import { addressesIn, type Toolchain } from '../toolchain.ts';

/** Its settings also hold passwords, so only the mirrors are copied. */
export const maven: Toolchain = {
  name: 'maven',
  async ask(server) {
    const settings = (await server.file('.m2/settings.xml')).replace(/<!--.*?-->/gs, '');
    const mirrors = (settings.match(/<mirror>.*?<\/mirror>/gs) ?? []).flatMap((mirror) => {
      const field = (name: string): string => new RegExp(`<${name}>([^<]*)<`).exec(mirror)?.[1]?.trim() ?? '';
      if (field('blocked') === 'true') return [];
      return addressesIn(field('url')).map((url) => ({
        url,
        xml: `<mirror><id>${field('id')}</id><mirrorOf>${field('mirrorOf')}</mirrorOf><url>${url}</url></mirror>`,
      }));
    });
    const copy = `<settings><mirrors>${mirrors.map(({ xml }) => xml).join('')}</mirrors></settings>\n`;
    return { urls: mirrors.map(({ url }) => url), files: { '$HOME/.m2/settings.xml': mirrors.length > 0 ? copy : '' } };
  },
  defaults: { script: 'mvn --batch-mode detent:sample:1:goal' },
};
