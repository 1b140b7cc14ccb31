// The types of catalog.js, which the build generates from the C++ tables with write_catalog.cpp.
// Its words are English, for `tr`.

export type GameEntry = { id: string; title: string; pitch: string; boardModes: string[]; newestRules: Record<string, number> };
export type TourCourse = { id: string; game: string; title: string; grade: number };
/** How a game's course files are laid out. `symbols` are its tiles, in the order of its sheet. */
export type Grid = { upwards: boolean; cellsPerSlice: number; cellWidthPercent: number; symbols: string };

/** In menu order. */
export const GAMES: GameEntry[];
export const MODES: { id: string; title: string; titlePattern: string; rankedBy: 'score' | 'time' | 'lasting' }[];
export const COURSES: { id: string; titlePattern: string }[];
/** Game by game, and the easiest first. */
export const TOUR: TourCourse[];
/** The best comes first. */
export const MEDALS: { id: string; title: string; points: number }[];
/** By game. */
export const GRIDS: Record<string, Grid>;
export const ACTS: number;
/** How long a stretch of scenery is in its sheet. */
export const SHEET_SLICES: number;
/** The pieces of a build-off, with their sizes in tiles. */
export const PIECES: { game: string; id: string; name: string; width: number; height: number }[];
/** As 0xRRGGBB, by seat. */
export const SEAT_COLORS: number[];
/** That of a look's colour 1 comes first. */
export const WON_COLORS: number[];
export const MAX_TITLE_CHARACTERS: number;
export const AWARDS: { id: string; title: string; reason: string }[];
/** The name of team 1 comes first. */
export const TEAMS: string[];
export const MAX_SEATS: number;
/** The mode that a URL means when it names none. */
export const DEFAULT_MODE: string;
/** The mode that the site offers first. */
export const FEATURED_MODE: string;
export const LANGUAGES: { tag: string; name: string }[];
export const TICKS_PER_SECOND: number;
