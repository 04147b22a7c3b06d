#pragma once

#include "core/saving/bytes.h"
#include "core/saving/glossary.h"
#include "core/state/planlist.h"

// Values and ids in a saved game.
namespace dramaturg::saving {

class Encoder : public ByteWriter {
public:
    explicit Encoder(const World& saved) : world(saved) {}

    const World& world;

    template <class Of> void id(Id<Of> id) { whole(id ? id.index + 1 : 0); }
    void type(Type type);
    void value(const Value& value);
    void values(std::span<const Value> values);
    template <class Range> void causes(const Range& causes) {
        list(causes, [&](const Cause& cause) {
            whole(cause.page);
            choice(cause.kind);
        });
    }
};

/// What it gives is in the ids of the present world.
class Decoder : public ByteReader {
public:
    Decoder(std::string_view bytes, std::string_view part, Glossary& read)
        : ByteReader(bytes, part), glossary(read), world_(read.world.get()) {}

    Glossary& glossary;
    /// The last page that may be named.
    Page pages = 0;

    [[nodiscard]] const World& world() const { return *world_; }
    /// For a copy of the glossary's, with more in it.
    void use(const World& world) { world_ = &world; }

    /// Empty, or of that kind. `Sort::any` admits the world itself.
    ThingId optional_thing(Sort kind = Sort::any);
    ThingId thing(Sort kind = Sort::any);
    TraitId trait();
    /// Null for none.
    const Recasting* optional_verb();
    const Recasting& verb();
    /// It may be 0.
    Page page() { return up_to(pages); }
    Page event();
    Minute minute();
    Type type();
    Value value() { return value_within(deepest); }
    std::vector<Value> values();
    Causes causes();
    /// The cast of a plan, with each new socket open. Nothing if one of its words is retired or no longer fits.
    /// `subject` receives its subject even so.
    std::optional<Cast> cast(const Recasting& recasting, ThingId* subject = nullptr);

    [[nodiscard]] bool is_retired(const Value& value) const;

private:
    static constexpr int deepest = 200;

    template <class Of> Of among(const std::vector<Of>& saved) {
        const std::uint32_t number = up_to(saved.size());
        return number == 0 ? Of() : saved[number - 1];
    }
    Value value_within(int depth);
    Value shared_text();
    Value instance(int depth);

    const World* world_;
    std::vector<Value> texts_;
};

} // namespace dramaturg::saving
