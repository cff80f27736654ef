import * as three from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { ResultOf, SentModel } from "../../api/results.js";
import { buildFigure, type Layers, type Paint } from "./skinned-figure.js";

type Surfaces = ResultOf<"previewSkin">["surfaces"];

/** What the controls beside the canvas set. */
export interface StageSettings {
  pose: number;
  /** In degrees, about the upright axis. */
  turn: number;
  zoom: number;
  layers: Layers;
}

// Far enough back to take in the nearer camera points, which stand about a body's height from the hero.
const DISTANCE = { alone: 4.6, sideBySide: 6.4 };

/** Models side by side on one canvas, seen through one camera. It draws only when something changes. */
export class Stage {
  readonly #renderer: three.WebGLRenderer;
  readonly #camera = new three.PerspectiveCamera(30);
  readonly #controls: OrbitControls;
  readonly #resizes = new ResizeObserver(() => this.#draw());
  #isDisposed = false;
  readonly #views;
  readonly #centre: three.Vector3;

  /** Throws when the browser has no WebGL. */
  constructor(canvas: HTMLCanvasElement, models: readonly SentModel[], surfaces: Surfaces) {
    this.#renderer = new three.WebGLRenderer({ canvas, antialias: true, alpha: true, preserveDrawingBuffer: true });
    this.#renderer.setPixelRatio(devicePixelRatio);
    this.#renderer.setScissorTest(true);
    const paints = new Map(surfaces.map((surface) => [surface.material, paintOf(surface, () => this.#draw())]));
    const figures = models.map((model) => buildFigure(model, paints));
    const bounds = figures.reduce((all, figure) => all.union(figure.bounds), new three.Box3());
    const { center, radius } = bounds.getBoundingSphere(new three.Sphere());
    const reach = radius > 0 ? radius : 40;
    this.#centre = center;
    this.#views = figures.map((figure) => ({ figure, scene: sceneOf(figure.root, reach) }));

    // Model space has X forward and Z up.
    Object.assign(this.#camera, { near: reach / 50, far: reach * 50 });
    this.#camera.up.set(0, 0, 1);
    this.#camera.position
      .set(0.86, -0.48, 0.2)
      .setLength(reach * (models.length > 1 ? DISTANCE.sideBySide : DISTANCE.alone))
      .add(center);
    this.#controls = new OrbitControls(this.#camera, canvas);
    Object.assign(this.#controls, { enableZoom: false });
    this.#controls.target.copy(center);
    this.#controls.update();
    this.#controls.addEventListener("change", () => this.#draw());
    this.#resizes.observe(canvas);
  }

  show({ pose, turn, zoom, layers }: StageSettings): void {
    this.#camera.zoom = zoom;
    for (const { figure, scene } of this.#views) {
      figure.setPose(pose);
      figure.setLayers(layers);
      scene.rotation.z = three.MathUtils.degToRad(turn);
      scene.position.copy(this.#centre).sub(this.#centre.clone().applyEuler(scene.rotation));
    }
    this.#draw();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#resizes.disconnect();
    this.#controls.dispose();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #draw(): void {
    if (this.#isDisposed) return;
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    const width = clientWidth / this.#views.length;
    this.#renderer.setSize(clientWidth, clientHeight, false);
    this.#camera.aspect = width / clientHeight;
    this.#camera.updateProjectionMatrix();
    for (const [index, { scene }] of this.#views.entries()) {
      this.#renderer.setViewport(index * width, 0, width, clientHeight);
      this.#renderer.setScissor(index * width, 0, width, clientHeight);
      this.#renderer.render(scene, this.#camera);
    }
  }
}

function paintOf({ picture, tint }: Surfaces[number], onLoad: () => void): Paint {
  const map = Object.assign(new three.TextureLoader().load(picture, onLoad), {
    flipY: false,
    wrapS: three.RepeatWrapping,
    wrapT: three.RepeatWrapping,
    colorSpace: three.SRGBColorSpace,
  });
  return { map, tint: new three.Color().fromArray(tint).convertSRGBToLinear() };
}

function sceneOf(figure: three.Object3D, reach: number): three.Scene {
  const sky = new three.HemisphereLight("#ffffff", "#4a5a55", 1.5);
  sky.position.set(0, 0, 1);
  const sun = new three.DirectionalLight("#ffffff", 1.7);
  sun.position.set(2, -1, 2);
  const floor = new three.PolarGridHelper(reach * 0.8, 8, 3, 48, "#7c8b86", "#7c8b86").rotateX(Math.PI / 2);
  Object.assign(floor.material, { transparent: true, opacity: 0.4 });
  return new three.Scene().add(sky, sun, sun.target, floor, figure);
}
