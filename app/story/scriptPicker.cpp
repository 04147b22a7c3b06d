#include "app/story/scriptPicker.h"

#include "app/controls/choiceMenu.h"
#include "app/theme/naming.h"
#include "core/editing/scripts/pieces.h"
#include "core/editing/scripts/vocabulary.h"
#include "core/editing/typed_numbers.h"
#include "core/syntax/names.h"

#include <nlohmann/json.hpp>

#include <QQmlEngine>

using namespace dramaturg;

namespace {

/// One trip through the menus. Each menu's items hold a copy.
struct Picking {
    using Then = std::function<void(const Term&)>;

    ChoiceMenu* menu = nullptr;
    QPointer<QQuickItem> anchor;
    std::shared_ptr<const Vocabulary> words;

    void pickAmong(const std::vector<Term>& terms, const QString& hint, const Then& then,
                   ChoiceMenu::Maker maker = nullptr) const {
        std::vector<ChoiceMenu::Item> items;
        items.reserve(terms.size());
        for (const Term& term : terms) {
            items.push_back({{qt(capitalised(term.label)), hint, {}}, [=] { then(term); }});
        }
        menu->offer(anchor, std::move(items), std::move(maker));
    }

    void pickFact(bool changeable, const Then& then) const {
        std::vector<Term> owners = words->definitions({Sort::thing});
        owners.push_back({"world", "the world", {Sort::world}});
        std::erase_if(owners, [&](const Term& owner) { return words->aspects_of(owner.type).empty(); });
        pickAmong(owners, {}, [=, *this](const Term& owner) {
            std::vector<ChoiceMenu::Item> items;
            for (const Aspect& aspect : words->aspects_of(owner.type)) {
                const bool isPlain = aspect.others.empty();
                if ((aspect.is_writable || !changeable) &&
                    (isPlain || (aspect.others.size() == 1 && aspect.others[0].is_thing()))) {
                    items.push_back(
                        {{qt(capitalised(aspect.label)) + (isPlain ? "" : "…"), qt(owner.label), {}}, [=, *this] {
                             const auto finish = [=](const Term& other) {
                                 then(make_term(owner, aspect, std::span(&other, isPlain ? 0 : 1)));
                             };
                             isPlain ? finish(owner)
                                     : pickAmong(words->definitions(aspect.others[0]), qt(aspect.label), finish);
                         }});
                }
            }
            menu->offer(anchor, std::move(items));
        });
    }

    /// What is not a number leads back to the same menu, and one with two readings to a menu of both.
    [[nodiscard]] ChoiceMenu::Item typedValue(const Term& fact, const QString& typed, const Then& then) const {
        std::vector<Term> meanings;
        if (fact.type.is(Sort::text)) {
            meanings.push_back({quoted_text(typed.toStdString()), quoted_text(typed.toStdString()), fact.type});
        } else {
            for (const double number : read_typed_number(typed.toStdString(), fact.type.bounded)) {
                meanings.push_back({show_number(number), show_number(number), fact.type});
            }
        }
        const auto row = [&](const QString& label) {
            return MenuRow{typed.isEmpty() ? ScriptPicker::tr("Or type one") : label, {}, "pencil"};
        };
        if (meanings.empty()) {
            return {row(ScriptPicker::tr("“%1” is not a number").arg(typed)), [=, *this] { pickValue(fact, then); }};
        }
        if (meanings.size() == 1) {
            return {row(qt(meanings[0].label)), [=] { then(meanings[0]); }};
        }
        return {row(ScriptPicker::tr("%1 or %2…").arg(qt(meanings[0].label), qt(meanings[1].label))),
                [=, *this] { pickAmong(meanings, qt(fact.label), then); }};
    }

    void pickValue(const Term& fact, const Then& then) const {
        const Type type = fact.type;
        const auto plain = [=](const std::string& script) { return Term{script, script, type}; };
        if (type.is(Sort::number) || type.is(Sort::text)) {
            std::vector<Term> usual;
            for (const char* const number :
                 type.bounded ? std::array{"-0.9", "-0.5", "0", "0.5", "0.9"} : std::array{"0", "1", "2", "5", "10"}) {
                if (type.is(Sort::number)) {
                    usual.push_back(plain(number));
                }
            }
            pickAmong(usual, qt(fact.label), then,
                      [=, *this](const QString& typed) { return typedValue(fact, typed, then); });
            return;
        }
        std::vector<Term> terms = type.is(Sort::flag) ? words->terms(type) : words->definitions(type);
        if (type.is_reference()) {
            terms.push_back(plain("none"));
        }
        pickAmong(terms, qt(fact.label), then);
    }

    void pickCondition(const Then& then) const {
        pickFact(false, [=, *this](const Term& fact) {
            const bool isNumber = fact.type.is(Sort::number);
            const std::vector<Term> signs{{isNumber ? " > " : " == ", isNumber ? "is above" : "is", {}},
                                          {isNumber ? " < " : " != ", isNumber ? "is below" : "is not", {}}};
            if (fact.type.is(Sort::flag)) {
                pickAmong({{fact.script, "is true", {}}, {"not " + fact.script, "is false", {}}}, qt(fact.label), then);
                return;
            }
            pickAmong(signs, qt(fact.label), [=, *this](const Term& sign) {
                pickValue(fact, [=](const Term& value) { then({fact.script + sign.script + value.script, "", {}}); });
            });
        });
    }

    /// `script` is the plan up to the socket at `place`.
    void pickSockets(VerbId verb, std::size_t place, const std::string& script, const Then& then) const {
        const std::vector<Socket>& sockets = words->world().verbs[verb].sockets;
        if (place == sockets.size()) {
            then({script + ") after 0", "", {}});
            return;
        }
        std::vector<Term> terms = words->definitions(sockets[place].type);
        const auto next = [=, *this, id = sockets[place].id](const Term& word) {
            pickSockets(verb, place + 1,
                        word.script.empty() ? script : script + (place == 0 ? "" : ", ") + id + " = " + word.script,
                        then);
        };
        if (terms.empty()) {
            next({});
            return;
        }
        terms.insert(terms.begin(), place == 0 ? 0 : 1, Term{"", "whatever fits", {}});
        pickAmong(terms,
                  place == 0 ? ScriptPicker::tr("does it")
                             : ScriptPicker::tr("as the %1").arg(qt(sockets[place].label())),
                  next);
    }
};

} // namespace

void ScriptPicker::offer(Kind kind, QQuickItem* anchor) {
    if (playback_ == nullptr || !playback_->world()) {
        return;
    }
    const Picking picking{providedTo<ChoiceMenu>(*this), anchor,
                          std::make_shared<const Vocabulary>(playback_->world(), Json::object(), "")};
    const Picking::Then finish = [self = QPointer(this)](const Term& term) {
        if (self) {
            Q_EMIT self->picked(qt(term.script));
        }
    };
    switch (kind) {
    case Value: picking.pickFact(false, finish); break;
    case Condition: picking.pickCondition(finish); break;
    case Change:
        picking.pickFact(true, [=](const Term& fact) {
            picking.pickValue(fact, [=](const Term& value) { finish({fact.script + " = " + value.script, "", {}}); });
        });
        break;
    case Plan:
        picking.pickAmong(picking.words->definitions({Sort::verb}), {}, [=](const Term& verb) {
            picking.pickSockets(picking.words->find_verb(verb.script.substr(1)), 0, "queue " + verb.script + "(",
                                finish);
        });
        break;
    }
}
