import scene from "../../art/scenery/home.svg";
import "./backdrop.css";

/** The winter night behind every page but a game's. */
export function Backdrop({ dimmed = false }) {
  return (
    <div class={`backdrop ${dimmed ? "dimmed" : ""}`}>
      <img src={scene} alt="" />
      {!dimmed && <div class="snowfall" />}
    </div>
  );
}
