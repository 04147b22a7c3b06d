#include "core/saving/text_outline.h"

namespace dramaturg::saving {
namespace {

using PartKind = TextPart::Kind;
using Parts = std::vector<TextPart>;

class Outlining {
public:
    Outlining(const World& world, std::span<const std::uint32_t> places) : world_(world), places_(places) {}

    [[nodiscard]] WordingsOutline of(std::span<const Wording> wordings, bool varies) const {
        WordingsOutline outline{varies, {}};
        for (const Wording& wording : wordings) {
            outline.all.emplace_back(wording.id, wording.text ? parts_of(world_.scripts[wording.text].root) : Parts());
        }
        return outline;
    }

private:
    [[nodiscard]] std::uint32_t socket_of(const Node& socket) const {
        return places_.empty() ? socket.index
                               : static_cast<std::uint32_t>(std::ranges::find(places_, socket.index) - places_.begin());
    }

    [[nodiscard]] Parts parts_of(const Node& prose) const {
        Parts parts;
        std::ranges::transform(prose.operands, std::back_inserter(parts),
                               [&](const Node& node) { return part_of(node); });
        return parts;
    }

    [[nodiscard]] TextPart part_of(const Node& node) const {
        if (node.op == Op::constant) {
            return {PartKind::constant,
                    node.constant.page() != 0 ? Value::of_number(node.constant.page()) : node.constant};
        }
        if (node.op == Op::socket) {
            return {PartKind::socket, {}, socket_of(node)};
        }
        if (node.op == Op::alternatives) {
            TextPart part{PartKind::alternatives};
            std::ranges::transform(node.operands, std::back_inserter(part.alternatives),
                                   [&](const Node& prose) { return parts_of(prose); });
            return part;
        }
        if (node.op == Op::agree && node.operands[0].op == Op::socket) {
            return {PartKind::agreement, {}, socket_of(node.operands[0])};
        }
        const Node& inner = node.op == Op::cap ? node.operands[0] : node;
        if (inner.op != Op::member || inner.operands[0].op != Op::socket) {
            return {};
        }
        // The narrator makes something of no others.
        const std::string& id = world_.members[{inner.index}].id;
        constexpr std::array<std::string_view, 5> told{"they", "them", "their", "text", "retold"};
        return std::ranges::count(told, id) == 0
                   ? TextPart()
                   : TextPart{&inner == &node ? PartKind::field : PartKind::capitalised_field, Value::of_text(id),
                              socket_of(inner.operands[0])};
    }

    const World& world_;
    std::span<const std::uint32_t> places_;
};

void write_parts(Encoder& out, const Parts& parts) {
    out.list(parts, [&](const TextPart& part) {
        out.choice(part.kind);
        out.value(part.value);
        out.whole(part.socket);
        out.list(part.alternatives, [&](const Parts& inner) { write_parts(out, inner); });
    });
}

Parts read_parts(Decoder& in, std::size_t sockets, int depth) {
    constexpr int deepest = 300;
    in.require(depth < deepest, "alternatives are nested too deep");
    Parts parts;
    in.list([&] {
        TextPart part{in.choice(PartKind::other), in.value(), in.up_to(sockets - 1)};
        in.list([&] { part.alternatives.push_back(read_parts(in, sockets, depth + 1)); });
        in.require(part.alternatives.empty() == (part.kind != PartKind::alternatives), "alternatives are missing");
        parts.push_back(std::move(part));
    });
    return parts;
}

Node node_around(Op op, Node inner, std::uint32_t index = 0) { return {op, {}, index, {}, {}, {std::move(inner)}}; }

Node prose_of(const World& world, const Edition& edition, const Parts& parts) {
    Node prose{Op::prose, {}, 0, {}, {}, {}};
    for (const TextPart& part : parts) {
        const Node socket{Op::socket, {}, edition.places[part.socket], {}, {}, {}};
        const MemberId member = part.value.is(Value::Kind::text) ? world.members.find(part.value.text()) : MemberId();
        Node& node = prose.operands.emplace_back(Node{Op::absent, {}, 0, {}, {}, {}});
        if (part.kind == PartKind::constant) {
            node = {Op::constant, {}, 0, {}, part.value, {}};
        } else if (part.kind == PartKind::socket) {
            node = socket;
        } else if (part.kind == PartKind::agreement) {
            node = node_around(Op::agree, socket);
        } else if (part.kind == PartKind::alternatives) {
            node.op = Op::alternatives;
            std::ranges::transform(part.alternatives, std::back_inserter(node.operands),
                                   [&](const Parts& inner) { return prose_of(world, edition, inner); });
        } else if (member) {
            node = node_around(Op::member, socket, member.index);
            node = part.kind == PartKind::capitalised_field ? node_around(Op::cap, node) : node;
        }
    }
    return prose;
}

Wordings wordings_of(World& world, const Edition& edition, const WordingsOutline& outline) {
    Wordings wordings;
    for (const auto& [id, parts] : outline.all) {
        Script script;
        script.root = prose_of(world, edition, parts);
        // A wording without weight counts as a choice, even if it is the only one.
        wordings.all.push_back({id, world.scripts.add(std::move(script)), {}, outline.varies ? 0.0 : 1.0});
    }
    return wordings;
}

} // namespace

bool TextPart::operator==(const TextPart& other) const = default;

TextOutline outline_texts(const World& world, const Verb& verb, std::span<const std::uint32_t> places) {
    const Outlining outlining(world, places);
    return {outlining.of(verb.text.all, verb.text.varies()), outlining.of({&verb.plain_text, 1}, false),
            outlining.of(verb.retold.all, verb.retold.varies())};
}

void write_outline(Encoder& out, const TextOutline& outline) {
    for (const WordingsOutline& wordings : outline) {
        out.flag(wordings.varies);
        out.list(wordings.all, [&](const auto& wording) {
            out.text(wording.first);
            write_parts(out, wording.second);
        });
    }
}

TextOutline read_outline(Decoder& in, std::size_t sockets) {
    TextOutline outline;
    for (WordingsOutline& wordings : outline) {
        wordings.varies = in.flag();
        in.list([&] {
            const std::string& id = in.text();
            wordings.all.emplace_back(id, read_parts(in, sockets, 0));
        });
    }
    in.require(outline[1].all.size() == 1, "a plain text is missing");
    return outline;
}

void give_texts(World& world, Edition& edition, const TextOutline& outline) {
    edition.verb.text = wordings_of(world, edition, outline[0]);
    edition.verb.plain_text = wordings_of(world, edition, outline[1]).all[0];
    edition.verb.retold = wordings_of(world, edition, outline[2]);
}

} // namespace dramaturg::saving
