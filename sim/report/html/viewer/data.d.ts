// What the C code beside this folder writes into the page. Places are in Unity's frame.

type Triple = [number, number, number];
type Pair = [number, number];
type Value = number | string | boolean | null;
type Values = Record<string, Value>;

/** A document of --json, or one of its rows. */
type Figures = Record<string, unknown>;

/** The shape is a box of `half` extents, grown by `radius`. */
interface Look {
  id: string;
  role: "solid" | "lid" | "volume" | "light" | "target" | "item";
  kind: string;
  plane: boolean;
  half: Triple;
  radius: number;
  ownShape?: boolean;
  position?: Triple;
  rotation?: [number, number, number, number];
}

interface Scenery {
  looks: Look[];
  kinds: Look[];
  sizes: Record<string, number>;
}

/** One life of one thing. `ticks` and `steps` are the differences between whole numbers. */
interface ClipData {
  id: string;
  first: number;
  last: number;
  states: [number, string][];
  ticks: string;
  channels: Record<string, number | { unit: number; steps: string } | undefined>;
}

interface RunEvent {
  tick: number;
  time: number;
  type: string;
  item?: string;
  target?: string;
  position?: Triple;
  [field: string]: unknown;
}

interface Landing {
  hit: boolean;
  errorRight: number | null;
  errorUp: number | null;
  outcome?: string;
}

interface Attempt extends Landing {
  attempt: number;
  time: number;
  item: string;
  outcome: string;
  flightTime: number;
  releasePosition: Triple;
  releaseVelocity: Triple;
  endPosition: Triple;
  intended?: string | null;
  handSpeeds?: Pair[];
}

interface Take extends Scenery {
  rate: number;
  ticks: number;
  sampleRate: number | null;
  film: { tolerance: number; clips: ClipData[] };
  events: RunEvent[];
  eventCounts: Record<string, number>;
  attempts: Attempt[];
}

interface PageBase {
  title: string;
  version: string;
  results: Figures;
  measures: { key: string; unit: string; meaning: string }[];
  note?: string | null;
  track?: string | null;
  synthetic?: boolean;
  params?: Values;
}

interface RunPage extends PageBase {
  kind: "run";
  take: Take;
  from: number;
  comparisonText?: string;
}

interface Comparison extends Figures {
  same: boolean;
  first?: { tick: number; time: number; thing: string | null; field: string } | null;
  largest?: { time: number; thing: string; distance: number } | null;
  firstSecond?: number;
  attempts: { attempt: number }[];
}

interface DiffPage extends PageBase {
  kind: "diff";
  results: Comparison;
  names: [string, string];
  a: Take;
  b: Take;
  deviation: Pair[];
  comparisonText: string;
}

interface CheckRow extends Figures {
  path: string;
  status: string;
  messages: string[];
  comparison?: Comparison;
}

interface Failure {
  path: string;
  comparisonText?: string;
  golden?: Attempt[];
  take?: Take;
}

interface CheckPage extends PageBase {
  kind: "check";
  results: Figures & { ok: boolean; rows: CheckRow[] };
  failures: Failure[];
}

/** An attempt, made again with something changed. */
interface Trial extends Figures {
  hit: boolean;
  missDistance: number | null;
  value?: Value;
  offset?: number;
  key?: string;
  outcome?: string;
  arc?: Triple[];
}

interface TrialSet {
  applies: boolean;
  key?: string;
  value?: Value;
  trials?: Trial[];
  windows?: { from: number; to: number; middle?: Trial }[];
  alternative?: Trial;
}

interface ExplainPage extends PageBase {
  kind: "explain";
  results: Figures & { attempt: number };
  headline: string;
  findings: { topic: string; text: string; applies: boolean }[];
  take: Take;
}

interface StudyRow extends Figures {
  params: Values;
  groups?: Figures[];
}

interface Flight {
  attempt: number;
  time: number;
  hit: boolean;
  outcome: string;
  arc: Triple[];
  targets: { id: string; position: Triple }[];
}

/** The first attempts of one run, under several of a study's values. */
interface Flights extends Scenery {
  track: string | null;
  variants: { params: Values; flights: Flight[] }[];
}

interface StudyResults extends Figures {
  partial: boolean;
  notes: string[];
  failed: { track: string | null; error: string }[];
}

interface Goal extends Figures {
  goal: string;
  metric: string;
  met: boolean;
}

interface SweepPage extends PageBase {
  kind: "sweep" | "tune";
  results: StudyResults & {
    best: Values | null;
    met?: boolean;
    goals?: Goal[];
    engine?: Values;
    ranges?: Record<string, Pair>;
  };
  rows: StudyRow[];
  metric: string;
  flights?: Flights;
}

/** `landings` holds the errors to the right and up, and 1 for a hit. */
type BatchRow = Figures & { landings?: Triple[] };

interface BatchPage extends PageBase {
  kind: "batch";
  results: StudyResults & { total: Figures };
  rows: BatchRow[];
  groups: Figures[];
  players: Figures[];
  columns: string[];
  metric: string;
  target?: Look;
}

type Page = RunPage | DiffPage | CheckPage | ExplainPage | SweepPage | BatchPage;
