// Tables of matrix instructions.
import {answerOf, report} from "./data.js";
import {code, html, muted} from "./dom.js";
import {mnemonicLink, showValue, table} from "./widgets.js";

/** @typedef {import("./data.js").MatrixInstruction} MatrixInstruction */

/** @param {import("./data.js").Processor} processor */
export const matrixInstructionsOf = (processor) =>
  report.matrix_instructions.filter((entry) => answerOf(entry.processors, processor) === "y");

/** @param {MatrixInstruction} entry */
const shapeOf = (entry) => `${entry.m}×${entry.n}×${entry.k}`;

/** @param {MatrixInstruction} entry */
const notesOf = (entry) => [
  entry.sparse && "sparse",
  entry.scale && `scaled per ${entry.scale.block_elements}`,
  entry.needs_agprs && "AGPRs",
].filter(Boolean).join(", ");

/**
 * What a search looks through.
 * @param {MatrixInstruction} entry
 */
export const matrixText = (entry) => [
  entry.mnemonic, `wave${entry.wave_size}`, shapeOf(entry), entry.a.type, entry.b.type, entry.d.type, notesOf(entry),
].join(" ");

/** @param {MatrixInstruction[]} entries */
export const matrixTable = (entries) => table(
  ["Mnemonic", "Wave", "M×N×K", "Blocks", "A", "B", "D", "Cycles", "Ops per CU per cycle", "Notes"],
  entries.map((entry) => [
    mnemonicLink(entry.mnemonic), entry.wave_size, shapeOf(entry), entry.blocks,
    ...[entry.a, entry.b, entry.d].map(({type, registers}) =>
      html("span", {title: `${type}, registers in each lane: ${registers}`}, type, muted(`:${registers}`))),
    showValue(entry.cycles), showValue(entry.ops_per_cu_per_cycle),
    [notesOf(entry), " ", entry.modifiers && code(entry.modifiers)],
  ]));
