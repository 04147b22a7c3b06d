#pragma once

#include "core/syntax/syntax.h"
#include "core/world/compile/checker.h"

namespace dramaturg {

/// A piece of script that can be picked from a list.
struct Term {
    std::string script;
    /// In the story's words: "subject’s temper".
    std::string label;
    Type type;
};

/// Something that can be said of a value: a trait or field, or a relation, rule or function that takes it first.
struct Aspect {
    /// After a space comes a last argument that is always the same: "belief @temper".
    std::string id;
    std::string label;
    Type type;
    bool is_call = false;
    bool is_writable = false;
    /// The call's further arguments.
    std::vector<Type> others = {};
};

/// What the script at one place in a world can speak of. The world may have errors, or be an edit behind.
class Vocabulary {
public:
    Vocabulary(std::shared_ptr<const World> world, const Json& document, const Pointer& pointer);

    [[nodiscard]] const World& world() const { return *world_; }
    /// The bare names, with `world` and each `chosen.socket`.
    [[nodiscard]] const std::vector<Variable>& names() const { return names_; }
    /// What the script must give, where that depends on a socket; otherwise a number.
    [[nodiscard]] Type wanted() const { return wanted_; }
    /// What it means to leave that socket empty.
    [[nodiscard]] const std::string& unfilled() const { return unfilled_; }
    /// Whether a lie may be made up to fill it.
    [[nodiscard]] bool takes_lie() const { return takes_lie_; }
    [[nodiscard]] Setting::Routing routing() const { return routing_; }

    /// The same inside a filter, whose item has a name.
    [[nodiscard]] Vocabulary about(const std::string& item, Type type) const;
    /// That name; empty outside a filter.
    [[nodiscard]] const std::string& item() const { return item_; }
    /// What a filter here picks from if it does not say.
    [[nodiscard]] const std::string& everything() const { return everything_; }
    /// Whether the script is an audience's, and so may use any socket.
    [[nodiscard]] bool is_of_audience() const { return is_of_audience_; }

    [[nodiscard]] VerbId find_verb(std::string_view id) const;
    [[nodiscard]] std::vector<Aspect> aspects_of(Type owner) const;
    /// The bare names of a type.
    [[nodiscard]] std::vector<Term> named(Type type) const;
    /// Everything of a type that follows `@`.
    [[nodiscard]] std::vector<Term> definitions(Type type) const;
    /// The simple terms of a type, the likeliest first.
    [[nodiscard]] std::vector<Term> terms(Type type) const;
    /// Nothing unless it is a name, a literal, or an aspect of such terms, and makes sense here.
    [[nodiscard]] std::optional<Term> read(const Syntax& syntax, std::string_view source) const;
    [[nodiscard]] std::optional<Term> read(std::string_view source) const;

private:
    [[nodiscard]] std::optional<Term> read_aspect(const Syntax& syntax, std::string_view source) const;

    std::shared_ptr<const World> world_;
    std::vector<Variable> names_;
    Type wanted_{Sort::number};
    std::string unfilled_ = "cast when it is due";
    std::string item_;
    std::string everything_;
    bool is_of_audience_ = false;
    bool takes_lie_ = false;
    Setting::Routing routing_ = Setting::Routing::no;
};

/// The `Aspect::id` of a field or call. A last argument that is part of it is taken off `arguments`.
std::string aspect_id(const Syntax& syntax, std::vector<Term>& arguments);

/// An aspect of its owner, with the further arguments that it takes.
Term make_term(const Term& owner, const Aspect& aspect, std::span<const Term> others);

} // namespace dramaturg
