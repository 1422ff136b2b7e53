import { scaleLinear } from "d3-scale";
import { lineRadial, pointRadial } from "d3-shape";
import type { PageRow } from "../../shared/views.ts";
import "./context.css";

const REACH = 340;
const NEAREST = 90;
const RAYS = [0, 15, 30, 45, 60, 75, 90];
/** With more pages than this, numbers would lie on top of each other. */
const MOST_NUMBERED = 24;

export const degrees = (angle: number): string =>
  `${angle
    .toFixed(1)
    .replace(/^-0\.0$/, "0.0")
    .replace("-", "−")}°`;

// d3 measures clockwise from twelve o'clock. Here 0° lies along the foot of the drawing.
const bearing = scaleLinear([0, 90], [Math.PI / 2, 0]);
const at = (angle: number, radius: number) => pointRadial(bearing(angle), radius);

function arc(from: number, to: number, radius: number): string {
  const along = scaleLinear([0, 30], [from, to]);
  return lineRadial()(Array.from({ length: 31 }, (_, step) => [bearing(along(step)), radius]))!;
}

/** Every page at its angle from the path's context. Its distance from the corner only keeps it clear of the others. */
export function ContextDrawing({ rows, highlighted }: { rows: PageRow[]; highlighted?: number }) {
  const radiusOf = scaleLinear([0, Math.max(1, rows.length - 1)], [NEAREST, REACH - 16]);
  const numbered = rows.length <= MOST_NUMBERED;
  return (
    <figure className="context-drawing">
      <svg
        viewBox={`-18 ${-REACH - 26} ${REACH + 54} ${REACH + 52}`}
        role="img"
        aria-label="Each page at its angle from the subject of the path"
      >
        <defs>
          <marker id="arrow" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="5" markerHeight="5" orient="auto">
            <path d="M0 0L8 4L0 8z" fill="context-stroke" />
          </marker>
        </defs>
        <path className="fan" d={`${arc(0, 90, REACH)}L0 0z`} />
        {RAYS.map((angle) => {
          const [x, y] = at(angle, REACH + 16);
          return (
            <g key={angle}>
              <path className={angle === 0 ? "ray subject" : "ray"} d={`M0 0L${at(angle, REACH).join(" ")}`} />
              <text x={x} y={y}>
                {angle}°
              </text>
            </g>
          );
        })}
        <text x={REACH / 2} y={16}>
          What the rest of the path is about
        </text>
        {rows.map(({ id, title, standing, offTopic }, index) => {
          if (!standing) return null;
          const { angle, angleBefore } = standing;
          const radius = radiusOf(index);
          const large = numbered || offTopic || id === highlighted;
          const size = large ? 9 : 2;
          const [x, y] = at(angle, radius);
          const [fromX, fromY] = at(angleBefore, radius);
          // The arrow ends at the dot's edge.
          const clearance = (((size + 2) / radius) * 180) / Math.PI;
          const travelled = angle - angleBefore;
          return (
            <g key={id} className={`spot ${offTopic ? "red" : id === highlighted ? "blue" : "grey"}`}>
              <title>{`${title}: ${degrees(angle)}`}</title>
              {Math.abs(travelled) > clearance && (
                <>
                  <path
                    className="trail"
                    d={arc(angleBefore, angle - Math.sign(travelled) * clearance, radius)}
                    markerEnd="url(#arrow)"
                  />
                  <circle className="before" cx={fromX} cy={fromY} r={3} />
                </>
              )}
              <circle cx={x} cy={y} r={size} />
              {large && index < 99 && (
                <text x={x} y={y}>
                  {index + 1}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <figcaption className="hint">
        The smaller the angle, the more a page has in common with the rest. An arrow comes from where a changed page
        stood before.
      </figcaption>
    </figure>
  );
}
