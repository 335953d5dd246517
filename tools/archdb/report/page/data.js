// What `archdb report --json` gives. The page picks from it and lays it out; the library has worked out every value.

/**
 * One character for each processor, in the order of `processors`: y (yes), n (no) or ? (unknown).
 * @typedef {string} Answers
 */

/** @typedef {{name: string, meaning?: string, answers: Answers}} Question A capability, LLVM feature or mnemonic. */

/** @typedef {{value: unknown, origin: string, source?: string}} Fact A null value is unknown. */

/**
 * Up to `max_vgprs[i]` VGPRs give `waves_per_simd[i]` waves. A kernel with more than the last cannot launch.
 * @typedef {object} Curve
 * @property {number} wave_size
 * @property {boolean} cu_mode
 * @property {number} workgroup_threads
 * @property {number[]} max_vgprs
 * @property {number[]} waves_per_simd
 */

/**
 * @typedef {object} Processor
 * @property {string} name
 * @property {string | null} family_name
 * @property {boolean} generic
 * @property {number} instruction_count
 * @property {Record<string, Fact | undefined>} facts Those that do not apply are left out.
 * @property {Record<string, string | undefined>} sources
 * @property {({name: string} & Record<string, unknown>)[]} products
 * @property {Record<string, unknown>[]} devices
 * @property {Curve[]} occupancy
 */

/** @typedef {{type: string, registers: number}} MatrixOperand */

/**
 * @typedef {object} MatrixInstruction
 * @property {string} mnemonic
 * @property {number} wave_size
 * @property {number} m
 * @property {number} n
 * @property {number} k
 * @property {number} blocks
 * @property {MatrixOperand} a
 * @property {MatrixOperand} b
 * @property {MatrixOperand} d
 * @property {boolean} sparse
 * @property {{block_elements: number} | null} scale
 * @property {boolean} needs_agprs
 * @property {number | null} cycles
 * @property {number | null} ops_per_cu_per_cycle
 * @property {string} modifiers
 * @property {Answers} processors
 */

/**
 * An instruction as some processors have it.
 * @typedef {object} Variant
 * @property {string} example
 * @property {string} [example_features]
 * @property {string[]} [aliases]
 * @property {number} detail An index into `instruction_details`.
 * @property {Answers} processors
 * @property {Answers} counterparts Who has the instruction under any of its names, as `archdb diff` pairs them.
 */

/** @typedef {Question & {variants: Variant[]}} Mnemonic One that is only ever an alias has no variants. */

/**
 * @typedef {object} Detail
 * @property {string} class
 * @property {string[] | null} counters
 * @property {string[]} encodings
 * @property {number} size_bytes
 * @property {{min: number, max: number, unit_bytes: number} | null} offset
 */

/**
 * @typedef {object} Report
 * @property {number} default_workgroup_threads
 * @property {{key: string, meaning: string}[]} fact_keys
 * @property {Processor[]} processors
 * @property {Question[]} capabilities
 * @property {Question[]} features
 * @property {MatrixInstruction[]} matrix_instructions
 * @property {Mnemonic[]} mnemonics
 * @property {Detail[]} instruction_details
 */

/** @type {Report} */
export const report = JSON.parse(String(document.querySelectorAll("#data")[0].textContent));

/** @param {Answers} answers @param {Processor} processor */
export const answerOf = (answers, processor) => answers[report.processors.indexOf(processor)];

/** @param {Answers} answers */
export const processorsWith = (answers) => report.processors.filter((_, index) => answers[index] === "y");

/** @param {Processor} processor @param {string} key */
export function factValue(processor, key) {
  const fact = processor.facts[key];
  return fact && fact.value;
}

/**
 * A fact that is a list of names.
 * @param {Processor} processor @param {"aliases" | "members"} key
 */
export const namesAt = (processor, key) => /** @type {string[]} */ (factValue(processor, key));

/** @param {Processor} processor */
export const familyOf = (processor) => (processor.family_name || "Unknown family").replace(/^AMD /, "");

/** @param {string} name A canonical name or an alias. */
export const findProcessor = (name) =>
  report.processors.find((each) => each.name === name || namesAt(each, "aliases").includes(name));

/**
 * @template T
 * @param {T[]} items @param {(item: T) => string} keyOf
 * @returns {[string, T[]][]} The groups, in the order of their first items.
 */
export function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item)) || [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups];
}

/**
 * A search: a text matches if it holds every word, in any letter case. In a word, * stands for anything.
 * @param {string} query
 * @returns {(text: string) => boolean}
 */
export function matcher(query) {
  const words = query.toLowerCase().split(/\s+/).map((word) => word.split("*"));
  return (text) => {
    const lower = text.toLowerCase();
    return words.every((parts) => {
      let from = 0;
      return parts.every((part) => {
        const at = lower.indexOf(part, from);
        from = at + part.length;
        return at >= 0;
      });
    });
  };
}

/**
 * The processors that a search finds by name, alias, family or product.
 * @param {string} query
 */
export function searchProcessors(query) {
  const alternatives = query.split(",").filter((part) => part.trim()).map(matcher);
  return report.processors.filter((processor) => {
    const family = familyOf(processor);
    const names = [processor.name, family.replace(" ", ""), ...namesAt(processor, "aliases"),
      ...processor.products.map((product) => product.name.replace(/ /g, ""))];
    return alternatives.length === 0 ||
      alternatives.some((matches) => matches(family) || names.some(matches));
  });
}
