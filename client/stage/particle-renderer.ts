import {
  AbstractRenderer,
  BackgroundSystem,
  BlendModePipe,
  GCSystem,
  GlBufferSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlobalUniformSystem,
  GlParticleContainerPipe,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  RendererType,
  RenderGroupSystem,
  SchedulerSystem,
  ViewSystem,
  type WebGLOptions,
  type WebGLPipes,
} from "pixi.js";

const SYSTEMS = [
  BackgroundSystem,
  GlobalUniformSystem,
  ViewSystem,
  RenderGroupSystem,
  GCSystem,
  SchedulerSystem,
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

/** Pixi calls its sprite batcher and its colour masks in every frame. With only particles they have nothing to do. */
class IdlePipe {
  buildStart(): void {}
  buildEnd(): void {}
  break(): void {}
  upload(): void {}
}

/** Pixi's own types for these lists reject its own parts, which it registers untyped. */
const named = (part: { extension: { name: string } }) => ({ name: part.extension.name, value: part as never });

/** Pixi's WebGL renderer with only the parts that particles need, which leaves sprites, masks and filters out of the page. */
export class ParticleRenderer extends AbstractRenderer<WebGLPipes, WebGLOptions, HTMLCanvasElement> {
  constructor() {
    super({
      name: "webgl",
      type: RendererType.WEBGL,
      systems: SYSTEMS.map(named),
      renderPipes: [
        named(BlendModePipe),
        named(GlParticleContainerPipe),
        { name: "batch", value: IdlePipe },
        { name: "colorMask", value: IdlePipe },
      ],
      renderPipeAdaptors: [],
    });
  }
}
