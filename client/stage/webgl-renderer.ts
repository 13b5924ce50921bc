// This import lets Pixi run without `eval`, which the content security policy forbids.
import "pixi.js/unsafe-eval";
import {
  AbstractRenderer,
  Buffer,
  BufferUsage,
  GCSystem,
  Geometry,
  GlBufferSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlProgram,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  RendererType,
  Shader,
  State,
  Texture,
  ViewSystem,
  type WebGLRenderer,
} from "pixi.js";
import { CORNER, QUAD } from "./quads.ts";
import type { Renderer } from "./renderer.ts";

/** The parts of Pixi that one draw call needs. Its sprites, masks and filters stay out of the page. */
const SYSTEMS = [
  ViewSystem,
  GCSystem,
  GlContextSystem,
  GlLimitsSystem,
  GlBufferSystem,
  GlTextureSystem,
  GlRenderTargetSystem,
  GlGeometrySystem,
  GlUniformGroupSystem,
  GlShaderSystem,
  GlEncoderSystem,
  GlStateSystem,
];

const VERTEX = `
attribute vec4 aPlaces;
attribute float aAlpha;
uniform vec3 uSizes;
varying vec3 vInk;
void main() {
  gl_Position = vec4((aPlaces.xy / uSizes.xy - 0.5) * vec2(2, -2), 0, 1);
  vInk = vec3(aPlaces.zw / uSizes.z, aAlpha);
}`;

const FRAGMENT = `
uniform sampler2D uAtlas;
varying vec3 vInk;
void main() {
  gl_FragColor = texture2D(uAtlas, vInk.xy) * vInk.z;
}`;

/** A quad's two triangles. */
const CORNERS = [0, 1, 2, 0, 2, 3];

function geometryOf(numbers: Float32Array): Geometry {
  const buffer = new Buffer({ data: numbers, usage: BufferUsage.VERTEX });
  const stride = CORNER * numbers.BYTES_PER_ELEMENT;
  return new Geometry({
    attributes: {
      aPlaces: { buffer, stride, format: "float32x4", offset: 0 },
      aAlpha: { buffer, stride, format: "float32", offset: 4 * numbers.BYTES_PER_ELEMENT },
    },
    indexBuffer: new Uint32Array((numbers.length / QUAD) * 6).map((_, at) => 4 * Math.floor(at / 6) + CORNERS[at % 6]),
  });
}

/** Draws every quad in one call. Pixi keeps the buffers, shader and texture, and makes them again after a lost context. */
export async function createWebGlRenderer(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): Promise<Renderer> {
  const pixi = new AbstractRenderer({
    name: "webgl",
    type: RendererType.WEBGL,
    // Pixi's own type for this list rejects its own parts, which it registers untyped.
    systems: SYSTEMS.map((system) => ({ name: system.extension.name, value: system as never })),
    renderPipes: [],
    renderPipeAdaptors: [],
  }) as WebGLRenderer;
  // The stage frees its one texture itself, so Pixi has nothing to collect.
  await pixi.init({ canvas, context: gl, gcActive: false, skipExtensionImports: true });
  /** The canvas's width and height, and the atlas's side. */
  const sizes = new Float32Array(3);
  const shader = new Shader({
    // At medium precision a phone cannot tell a large atlas's pixels apart.
    glProgram: GlProgram.from({ vertex: VERTEX, fragment: FRAGMENT, preferredFragmentPrecision: "highp" }),
    resources: { uAtlas: Texture.EMPTY.source, frame: { uSizes: { value: sizes, type: "vec3<f32>" } } },
  });
  const state = State.for2d();
  let geometry: Geometry | undefined;

  return {
    render({ numbers, count }, atlas) {
      const { width, height } = canvas;
      gl.viewport(0, 0, width, height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      if (count === 0) return;
      if (geometry?.buffers[0].data !== numbers) {
        geometry?.destroy(true);
        geometry = geometryOf(numbers);
      }
      geometry.buffers[0].update(count * QUAD * numbers.BYTES_PER_ELEMENT);
      sizes.set([width, height, atlas.side]);
      shader.resources.uAtlas = atlas.uploaded();
      pixi.encoder.draw({ geometry, shader, state, size: count * CORNERS.length });
    },
    destroy() {
      geometry?.destroy(true);
      shader.destroy();
      pixi.destroy();
    },
  };
}
