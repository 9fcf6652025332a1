/** Hands a checked file to glTF Transform. */
import { createRequire } from 'node:module';
import type * as Core from '@gltf-transform/core';
import type * as Extensions from '@gltf-transform/extensions';
import { lazy } from '../../../core/memo';
import type { CheckedGlb } from './glb-check';
import { damaged } from './glb-container';

/** Loaded on first use, so that a tileset without meshes does not wait for it. */
export const gltfTransform: () => typeof Core & typeof Extensions = lazy(() => {
  const require = createRequire(import.meta.url);
  return {
    ...(require('@gltf-transform/core') as typeof Core),
    ...(require('@gltf-transform/extensions') as typeof Extensions),
  };
});

const HANDOVER = 'TILEWRIGHT_handover';

/** Its materials are in the file's order, and are left blank. */
export function documentOf({ json, buffers }: CheckedGlb): Core.Document {
  const { Extension, EXTMeshGPUInstancing, Logger, PlatformIO } = gltfTransform();
  const handed: Core.Document[] = [];

  // Tilesets are opened synchronously. `readJSON` does all its work before it returns, but gives the
  // result only as a promise, so an extension takes the document from it.
  class Handover extends Extension {
    static override readonly EXTENSION_NAME = HANDOVER;
    override readonly extensionName = HANDOVER;

    read(): this {
      handed.push(this.document);
      return this;
    }

    write(): this {
      return this;
    }
  }

  /** It can reach neither the disk nor the network. */
  class SealedIO extends PlatformIO {
    protected readURI = refuse;
    protected resolve = refuse;
    protected dirname = refuse;
  }

  const extensions = [EXTMeshGPUInstancing, Handover];
  const resources = Object.fromEntries(buffers.entries());
  const sealed = {
    ...json,
    extensionsUsed: extensions.map(({ EXTENSION_NAME }) => EXTENSION_NAME),
    buffers: buffers.map(({ byteLength }, index) => ({ uri: String(index), byteLength })),
    materials: json.materials.map(() => ({})),
    textures: [],
    images: [],
  };
  new SealedIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(extensions)
    .readJSON({ json: sealed, resources } as Core.JSONDocument)
    .catch(() => undefined);
  if (handed.length === 0) throw damaged('its parts do not fit together');
  return handed[0];
}

function refuse(): never {
  throw damaged('it names another file');
}
