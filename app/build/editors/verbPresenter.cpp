#include "app/build/editors/verbPresenter.h"

#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/editing/scripts/builder.h"
#include "core/editing/values.h"
#include "core/editing/wording_list.h"
#include "core/syntax/parser.h"
#include "core/world/kinds/catalogue.h"

#include <QPointer>

using namespace dramaturg;

namespace {

std::string firstWords(const Syntax& syntax) {
    if (syntax.form == Form::choice) {
        return firstWords(syntax.parts[1]);
    }
    if (syntax.form == Form::alternatives || syntax.form == Form::agreement) {
        return firstWords(syntax.parts[0]);
    }
    if (syntax.form == Form::prose) {
        std::string words;
        for (const Syntax& part : syntax.parts) {
            words += part.form == Form::name ? part.word : firstWords(part);
        }
        return words;
    }
    return syntax.form == Form::text ? syntax.word : "";
}

/// A choice between wordings reads as the first of them.
SentenceRow chipFor(const Syntax& part, const QString& written) {
    constexpr qsizetype longest = 28;
    const QString words = qt(firstWords(part)).trimmed();
    const QString shown = words.isEmpty() ? written : words;
    const QString type = written == "subject" ? "actor" : "";
    return {shown.size() > longest ? shown.left(longest) + "…" : shown,
            part.form == Form::choice || part.form == Form::alternatives ? VerbPresenter::tr("varies")
            : part.form == Form::agreement                               ? VerbPresenter::tr("agrees")
                                                                         : type,
            {},
            true};
}

} // namespace

void VerbPresenter::present() {
    const auto shown = [this](const std::string& key) {
        return qt(text_at(json(), at() / key, blank_at(json(), at() / key)));
    };
    isTravel_ = is_travel(shown("id").toStdString());
    Json rest = value().is_object() ? value() : Json::object();
    std::ranges::for_each(std::array{"id", "first_id"}, [&](const char* key) { rest.erase(key); });
    isBlank_ = rest == Json::parse(shape_at("/verbs")->starter);
    audience_ = shown("audience");
    timing_ = shown("duration") == "1" ? tr("lasts 1 minute") : tr("lasts %1 minutes").arg(shown("duration"));
    timing_ = shown("instant") == "true" ? tr("takes no time") : timing_;
    textPointer_ = qt(list_wording_texts(json(), at() / "text")[0]);
    presentSentence();
    presentDerived();
}

void VerbPresenter::presentDerived() {
    const std::shared_ptr<const World> world = review().declared;
    const auto verb = std::ranges::find(world->verbs, at(), &Verb::pointer);
    derivedRequirements_ = derivedEffects_ = {};
    if (verb == world->verbs.end() || !verb->has_behaviour) {
        return;
    }
    const auto vocabulary = std::make_shared<const Vocabulary>(world, json(), at() / "effects");
    const auto inWords = [&](const std::vector<std::string>& scripts, RowKind kind) {
        QStringList lines;
        std::ranges::transform(scripts, std::back_inserter(lines), [&](const std::string& script) {
            return qt(in_words(vocabulary, kind, script)).simplified();
        });
        return lines.join('\n');
    };
    derivedRequirements_ = inWords(verb->derived_requirements, RowKind::condition);
    derivedEffects_ = inWords(verb->derived_effects, RowKind::statement);
}

std::string VerbPresenter::firstText() const {
    const Json& text = value_at(json(), toPointer(textPointer_));
    return text.is_string() ? text.get<std::string>() : "";
}

void VerbPresenter::presentSentence() {
    QList<SentenceRow> sockets;
    const std::vector<Json>& listed = list_in(value(), "sockets");
    for (std::size_t place = 0; place < listed.size(); ++place) {
        sockets << SentenceRow{qt(text_in(listed[place], "id")), qt(text_in(listed[place], "type")),
                               qt(at() / "sockets" / place), true, true};
    }
    QList<SentenceRow> others = sockets;
    QList<SentenceRow> rows;
    const std::string text = firstText();
    const Parsed parsed = parse_template(text);
    for (const Syntax& part : parsed ? parsed->parts : std::vector<Syntax>()) {
        const QString written = qt(part.span.in(text));
        if (part.form != Form::text) {

            const auto socket = std::ranges::find(sockets, written, &SentenceRow::words);
            rows << (socket != sockets.end() ? *socket : chipFor(part, written));
            rows.last().spaced = false;
            others.removeIf([&](const SentenceRow& other) { return other.words == written; });
            continue;
        }
        for (bool isFirst = true; const QString& word : qt(part.word).split(' ')) {
            if (!std::exchange(isFirst, false) && !rows.isEmpty()) {
                rows.last().spaced = true;
            }
            if (!word.isEmpty()) {
                rows << SentenceRow{word};
            }
        }
    }
    constexpr int mostWords = 200;
    sentence_.setRows(rows.mid(0, mostWords));
    otherSockets_.setRows(others);
}

void VerbPresenter::offerSocket(QQuickItem* anchor) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const QString& hint, const std::string& type) {
        items.push_back({{label, hint, {}}, [self = QPointer(this), type] { self ? self->addSocket(type) : void(); }});
    };
    add(tr("An actor"), tr("whom it is done to, or about"), "actor");
    add(tr("A prop"), {}, "prop");
    add(tr("A stage"), {}, "stage");
    add(tr("An event"), tr("news that is told"), "event");
    for (const Listed& words : list_definitions(json(), "word_list")) {
        add(tr("A word from “%1”").arg(qt(words.label)), {}, words.id);
    }
    menu().offer(anchor, std::move(items));
}

/// The socket goes at the end of the sentence too, before its full stop.
void VerbPresenter::addSocket(const std::string& type) {
    static const std::map<std::string, std::string> ids{
        {"actor", "described"}, {"prop", "item"}, {"stage", "place"}, {"event", "told"}};
    const bool isObject = type == "actor" && !taken_ids(json(), at() / "sockets").contains("object");
    const std::string id = ids.contains(type) ? ids.at(type) : type;
    Edit edit = add_definition(json(), at() / "sockets", {{"id", isObject ? "object" : id}, {"type", type}});
    const std::string chip = "{" + edit[0].value["id"].get<std::string>() + "}";
    if (std::string text = firstText(); !text.empty() && type != "event" && text.find(chip) == std::string::npos) {
        edit.push_back({Operation::Kind::set, toPointer(textPointer_),
                        text.insert(text.size() - (text.ends_with('.') ? 1 : 0), " " + chip)});
    }
    // By default a verb needs no company, but what is done to somebody is nearly always done to their face.
    if (isObject && !value().contains("audience") && !value().contains("route")) {
        edit.push_back({Operation::Kind::set, at() / "audience", "all_involved"});
    }
    editor().apply(edit, tr("Add socket"));
}
