import { demand } from '../../bots/support/wire/violation.js';

const [ROOT, LITERAL, ARGUMENT] = [0, 1, 2];

const check = (condition, detail) => demand(condition, 'command-tree', detail);

/** The client builds a node once all that it links to is built, so it gives up on a cycle. */
function checkAcyclic(nodes, linksOf) {
  const unbuilt = new Set(nodes.keys());
  while (unbuilt.size > 0) {
    const before = unbuilt.size;
    for (const index of unbuilt) if (!linksOf(nodes[index]).some((link) => unbuilt.has(link))) unbuilt.delete(index);
    check(unbuilt.size < before, 'the nodes form a cycle');
  }
}

const redirectOf = ({ redirectNode }) => (redirectNode === undefined ? [] : [redirectNode]);

function treeOf(nodes, index) {
  const { flags, children, redirectNode, extraNodeData: { name, parser, suggestionType } = {} } = nodes[index];
  return {
    name, parser, suggestionType,
    executable: flags.has_command === 1,
    redirect: nodes[redirectNode]?.extraNodeData?.name,
    get children() {
      return children.map((child) => treeOf(nodes, child));
    },
  };
}

export class Commands {
  tree = null;
  #asked = new Map();

  receives = {
    declare_commands: ({ nodes, rootIndex }) => {
      check(nodes[rootIndex]?.flags.command_node_type === ROOT, `node ${rootIndex} is not a root`);
      for (const node of nodes) {
        check([ROOT, LITERAL, ARGUMENT].includes(node.flags.command_node_type), 'a node of no known type');
        for (const link of [...node.children, ...redirectOf(node)]) check(link in nodes, `there is no node ${link}`);
        check(node.children.every((child) => nodes[child].flags.command_node_type !== ROOT), 'a root is a child');
      }
      checkAcyclic(nodes, ({ children }) => children);
      checkAcyclic(nodes, redirectOf);
      this.tree = treeOf(nodes, rootIndex);
      demand(nodes.every((node) => node.extraNodeData?.parser !== 'minecraft:message'), 'signed-argument',
        'a minecraft:message argument makes the client sign the command');
    },
    tab_complete: ({ transactionId, start, length }) => {
      const text = this.#asked.get(transactionId);
      demand(text !== undefined && start >= 0 && length >= 0 && start + length <= text.length, 'suggestion-range',
        `suggestions for ${start}+${length} of "${text}"`);
    },
  };

  sends = {
    tab_complete: ({ transactionId, text }) => { this.#asked.set(transactionId, text); },
  };
}
