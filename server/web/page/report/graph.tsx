// One side's control-flow graph, with the counterexample's path on it.

import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Block, Counterexample, Side } from "../types";
import { counted } from "../words";
import { departuresOf } from "./lines";

/** A larger graph is a tangle, so only the path through it is drawn. */
export const mostBlocks = 20;
const longestPath = 60;
const leastScale = 0.7;
const longestName = 18;
const characterWidth = 7.3;
const blockHeight = 26;
const loopReach = 22;

function caption(block: string) {
  const name = /^%\d+$/.test(block) ? block : block.slice(1);
  return name.length > longestName ? `${name.slice(0, 8)}…${name.slice(9 - longestName)}` : name;
}

/** Of a large graph: the path, and the blocks that it passed by, those nearest to the fault first. */
function chooseBlocks(blocks: Block[], path: string[], fault?: string): Block[] {
  if (blocks.length <= mostBlocks) return blocks;
  const byName = new Map(blocks.map((block) => [block.name, block]));
  const visited = [...new Set(path)];
  const centre = fault && visited.includes(fault) ? visited.indexOf(fault) : visited.length;
  const onPath = [...visited.entries()]
    .sort(([one], [other]) => Math.abs(one - centre) - Math.abs(other - centre))
    .slice(0, longestPath)
    .flatMap(([, name]) => byName.get(name) ?? []);
  const passedBy = new Set(
    onPath.flatMap((block) => block.successors).filter((next) => !visited.includes(next)),
  );
  const stubs = [...passedBy]
    .slice(0, mostBlocks / 2)
    .map((name) => ({ name, successors: [], instructions: [] }));
  // The layout takes the edges that lead back to an earlier block for the loops.
  return [...onPath.sort((one, other) => visited.indexOf(one.name) - visited.indexOf(other.name)), ...stubs];
}

function curveThrough(points: Point[]) {
  const at = (point: Point) => `${point.x},${point.y}`;
  const steps = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index ? "L" : "M"}${at(point)}`;
    const end = index + 2 === points.length ? next : { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return `Q${at(point)} ${at(end)}`;
  });
  return steps.slice(0, points.length > 2 ? -1 : undefined).join(" ");
}

function arrange(blocks: Block[], path: string[]) {
  const departures = departuresOf(path);
  const timesTaken = (from: string, to: string) =>
    departures.get(from)?.filter((next) => next === to).length ?? 0;
  const widthOf = (block: Block) => caption(block.name).length * characterWidth + 20;
  const loops = (block: Block) => block.successors.includes(block.name);
  const drawn = new Set(blocks.map((block) => block.name));

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: 16, edgesep: 16, ranksep: 30, marginx: 8, marginy: 4 });
  for (const block of blocks) {
    // A block's edge to itself is drawn by hand, in room kept on both sides so that the block stays centred.
    graph.setNode(block.name, {
      width: widthOf(block) + (loops(block) ? 4 * loopReach : 0),
      height: blockHeight,
    });
    for (const next of block.successors.filter((next) => next !== block.name && drawn.has(next))) {
      const times = timesTaken(block.name, next);
      graph.setEdge(block.name, next, {
        weight: times ? 4 : 1,
        ...(times > 1 && { width: 24, height: 8, labelpos: "c" }),
      });
    }
  }
  layout(graph);

  const nodes = blocks.map((block) => {
    const { x = 0, y = 0 } = graph.node(block.name);
    return {
      name: block.name,
      x,
      y,
      width: widthOf(block),
      loops: loops(block),
      isVisited: departures.has(block.name),
    };
  });
  const byName = new Map(nodes.map((node) => [node.name, node]));
  const onBorder = (point: Point, name: string) => {
    const { x = 0, width = 0 } = byName.get(name) ?? {};
    return { x: Math.max(x - width / 2, Math.min(x + width / 2, point.x)), y: point.y };
  };
  const edges = graph.edges().map(({ v: from, w: to }) => {
    const { points = [], x = 0, y = 0 } = graph.edge(from, to);
    const clipped = points.map((point, index) =>
      index === 0 ? onBorder(point, from) : index === points.length - 1 ? onBorder(point, to) : point,
    );
    return { from, to, curve: curveThrough(clipped), x, y, times: timesTaken(from, to) };
  });
  for (const { name, x, y, width } of nodes.filter((node) => node.loops)) {
    const curve = `M${x + width / 2},${y + 7} c${loopReach},12 ${loopReach},-26 0,-14`;
    edges.push({
      from: name,
      to: name,
      curve,
      x: x + width / 2 + loopReach + 10,
      y,
      times: timesTaken(name, name),
    });
  }
  const { width = 0, height = 0 } = graph.graph();
  return { nodes, edges, width, height };
}

export function ControlFlow(props: { title: string; side: Side; blocks: Block[]; example?: Counterexample }) {
  const { title, side, blocks, example } = props;
  const path = example?.[side].path;
  const fault = example?.divergence?.side === side ? example.divergence.block : undefined;
  const { nodes, edges, width, height } = useMemo(
    () => arrange(chooseBlocks(blocks, path ?? [], fault), path ?? []),
    [blocks, path, fault],
  );
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const centre = nodes.find((node) => node.name === (fault ?? path?.at(-1))) ?? nodes[0];
    const view = frame.current;
    if (!centre || !view) return;
    const scale = Number(view.firstElementChild?.clientWidth) / width;
    view.scrollTo(centre.x * scale - view.clientWidth / 2, centre.y * scale - view.clientHeight / 2);
  }, [nodes, width, fault, path]);

  const visited = path && `. The path visits ${[...new Set(path)].join(", ")}`;
  return (
    <figure class="graph">
      <figcaption>
        {title}
        {nodes.length < blocks.length && (
          <span class="quiet">
            , {nodes.length} of {counted(blocks.length, "block")}
          </span>
        )}
      </figcaption>
      <div ref={frame}>
        <svg
          role="img"
          aria-label={`Control flow of the ${side}${visited ?? ""}`}
          viewBox={`0 0 ${width} ${height}`}
          width={width}
          style={{ minWidth: `${width * leastScale}px` }}
        >
          {["taken", "untaken"].map((state) => (
            <marker
              key={state}
              id={`${side}-${state}`}
              class={state}
              markerUnits="userSpaceOnUse"
              markerWidth="8"
              markerHeight="8"
              refX="7"
              refY="4"
              orient="auto"
            >
              <path d="M0,0 L8,4 L0,8 z" />
            </marker>
          ))}
          {edges.map(({ from, to, curve, x, y, times }) => (
            <g key={`${from} ${to}`} class={times ? "edge taken" : "edge"}>
              <title>{`${from} to ${to}`}</title>
              <path d={curve} marker-end={`url(#${side}-${times ? "taken" : "untaken"})`} />
              {times > 1 && <rect x={x - 10} y={y - 7} width="20" height="14" />}
              {times > 1 && (
                <text x={x} y={y}>
                  ×{times}
                </text>
              )}
            </g>
          ))}
          {nodes.map(({ name, x, y, width, isVisited }) => (
            <g key={name} class={`block ${name === fault ? "fault" : isVisited ? "taken" : ""}`}>
              <title>{name}</title>
              <rect x={x - width / 2} y={y - blockHeight / 2} width={width} height={blockHeight} rx="5" />
              <text x={x} y={y}>
                {caption(name)}
              </text>
            </g>
          ))}
        </svg>
      </div>
    </figure>
  );
}
