#pragma once

#include "core/formats/scott_adams/line_packing.h"

namespace dramaturg::scott {

/// A text as a game's file can hold it: in ASCII, with plain quotes and dashes.
std::string plain_text(const std::string& text);

/// Puts scripts into the format's conditions and opcodes. Its parts are translator.cpp (values),
/// translator_conditions.cpp and translator_statements.cpp. What has no counterpart is thrown as a `Misfit`.
class Translator {
public:
    Translator(const World& world, Numbering& numbering)
        : world_(world), numbering_(numbering), stock_(numbering.stock()) {}

    /// A verb's requirements and effects with this cast, as one branch. Nothing if it can never be performed.
    std::optional<Step> translate(VerbId verb, const Cast& cast);
    Steps translate(ScriptId statements);

    /// Message 0 is never printed.
    std::vector<std::string> messages{""};

private:
    struct Frame {
        ScriptId script;
        /// The noun as typed is none.
        Cast cast;
        /// None for one that is not constant.
        std::vector<Value> locals = {};
    };
    /// Leaves the frame that it finds, and puts it back. It refuses scripts that nest without end.
    class Entered;

    // translator.cpp
    [[noreturn]] void refuse(const Node& node, std::string_view why) const;
    void spend(const Node& node);
    [[nodiscard]] std::optional<Value> constant(const Node& node) const;
    /// The fact that a trait or field of a constant thing stands for; one without a trait for any other node.
    [[nodiscard]] FactId fact_of(const Node& node) const;
    [[nodiscard]] bool is_players_stage(const Node& node) const;
    [[nodiscard]] bool is_counter(const Node& node) const { return fact_of(node).trait == stock_.counter; }
    [[nodiscard]] bool is_prop_field(const FactId& fact, TraitId field) const;
    [[nodiscard]] bool is_own_flag(const FactId& fact) const;
    [[nodiscard]] int item_in(const Node& node) const;
    [[nodiscard]] int room_in(const Node& node) const;
    [[nodiscard]] int number_in(const Node& node, int shift = 0) const;

    // translator_conditions.cpp. Each adds the tests under which a condition is `wanted`, and is false if it never is.
    bool test(const Node& node, bool wanted, std::vector<Test>& tests);
    bool test_junction(const Node& node, bool wanted, std::vector<Test>& tests);
    bool test_rule(const Node& node, bool wanted, std::vector<Test>& tests);
    std::optional<Test> stock_test(const Node& node);
    std::optional<Test> comparison(const Node& node, const Node& left, const Node& right, Op op);
    std::optional<Test> equality(const Node& node, const Node& left, const Node& right);

    // translator_statements.cpp
    Steps run(ScriptId script, const Cast& cast);
    /// `later` takes what is performed after the event; it is null inside a branch.
    void block(const Node& node, Steps& steps, Steps* later);
    void statement(const Node& node, Steps& steps, Steps* later);
    void branch(std::span<const Node> parts, Steps& steps);
    std::optional<Order> exchange(std::span<const Node> statements);
    Order assignment(const Node& node);
    Order count(const Node& node);
    Order set_flag(const FactId& fact, bool value);
    void say(const Node& prose, Steps& steps);
    void print(const std::string& text, Steps& steps);
    [[nodiscard]] Cast cast_of(const Node& call) const;
    void take_in(const Node& call, Steps& steps, Steps* later);

    const World& world_;
    Numbering& numbering_;
    const Stock& stock_;
    Frame frame_;
    int depth_ = 0;
    std::size_t work_ = 0;
};

class Translator::Entered {
public:
    Entered(Translator& translator, ScriptId script, Cast cast) : translator_(translator) {
        constexpr int deepest = 20;
        if (translator.depth_ == deepest) {
            throw Misfit{"its verbs or rules lead to one another too deeply, or in a circle"};
        }
        ++translator.depth_;
        outer_ = std::exchange(translator.frame_,
                               {script, std::move(cast), std::vector<Value>(translator.world_.scripts[script].slots)});
    }
    Entered(const Entered&) = delete;
    Entered& operator=(const Entered&) = delete;
    ~Entered() {
        translator_.frame_ = std::move(outer_);
        --translator_.depth_;
    }

private:
    Translator& translator_;
    Frame outer_;
};

} // namespace dramaturg::scott
