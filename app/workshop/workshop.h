#pragma once

#include "app/workshop/commands.h"
#include "app/workshop/lexiconExchange.h"
#include "app/workshop/navigation.h"
#include "app/workshop/storySoFar.h"
#include "app/workshop/worldFile.h"
#include "core/rehearsal/report.h"

class QJSEngine;
class QQmlEngine;

/// The open world and all that the editors share. In QML it is a singleton, since every field needs it.
class Workshop : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(Document* document READ document CONSTANT)
    Q_PROPERTY(Navigation* navigation READ navigation CONSTANT)
    Q_PROPERTY(Commands* commands READ commands CONSTANT)
    Q_PROPERTY(ChoiceMenu* menu READ menu CONSTANT)
    Q_PROPERTY(Prompt* prompt READ prompt CONSTANT)
    Q_PROPERTY(WorldFile* file READ file CONSTANT)
    Q_PROPERTY(StorySoFar* story READ story CONSTANT)
    Q_PROPERTY(LexiconExchange* exchange READ exchange CONSTANT)
    /// Whether scripts are shown as text even where the builder could show them.
    Q_PROPERTY(bool showsText MEMBER showsText_ NOTIFY showsTextChanged)

public:
    explicit Workshop(QObject* parent);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop() override;

    /// Makes this the singleton of an engine.
    void serve(QQmlEngine& engine);
    static Workshop* create(QQmlEngine* engine, QJSEngine* scripts);

    Document* document() { return &document_; }
    Navigation* navigation() { return &navigation_; }
    Commands* commands() { return &commands_; }
    ChoiceMenu* menu() { return &menu_; }
    Prompt* prompt() { return &prompt_; }
    WorldFile* file() { return &file_; }
    StorySoFar* story() { return &story_; }
    LexiconExchange* exchange() { return &exchange_; }
    Reviewer& reviewer() { return reviewer_; }
    Recovery& recovery() { return recovery_; }
    [[nodiscard]] const dramaturg::Json& json() const { return document_.json(); }
    [[nodiscard]] bool showsText() const { return showsText_; }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy() || reviewer_.isWaiting() || story_.isBusy(); }

    /// That of the latest rehearsal of this world, or null.
    [[nodiscard]] const std::shared_ptr<const dramaturg::Report>& report() const { return report_; }
    /// Whether the world has been edited since the report was made.
    [[nodiscard]] bool isReportStale() const { return reportIsStale_; }
    void setReport(std::shared_ptr<const dramaturg::Report> report, bool isStale) {
        reportIsStale_ = isStale;
        report_ = std::move(report);
        Q_EMIT reportChanged();
    }

    /// `json` is a copy of what `review` is of.
    void open(dramaturg::Json json, std::shared_ptr<const dramaturg::Review> review, Provenance provenance);

    /// One step in the history; see `Document::Step`.
    bool apply(dramaturg::Edit edit, const QString& label, std::string typedAt = {});
    /// Whether the definition at a pointer has only just been added, so that no file and no run has had it.
    [[nodiscard]] bool isBrandNew(const std::string& pointer) const {
        return added_ == std::pair(pointer, document_.revision()) && document_.isUnsaved();
    }
    /// A run of the world has begun.
    void noteRun() { added_ = {}; }
    /// Makes fields give up what is half typed in them.
    Q_INVOKABLE void settle() { Q_EMIT settling(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// For a text field, which would keep Undo and Redo for itself: does them, and tells whether the key was one.
    Q_INVOKABLE bool takeKey(int key, int modifiers);

Q_SIGNALS:
    void settling();
    /// Another world has been opened.
    void opened();
    void showsTextChanged();
    void reportChanged();

private:
    Worker worker_;
    Document document_;
    Reviewer reviewer_{document_, worker_};
    Navigation navigation_{document_};
    Prompt prompt_;
    ChoiceMenu menu_;
    WorldFile file_{document_, reviewer_, prompt_};
    Recovery recovery_{document_, reviewer_, file_.provenance()};
    StorySoFar story_{document_, reviewer_};
    Commands commands_{*this};
    LexiconExchange exchange_{*this};
    /// The pointer of the definition that was last added, and the revision that this made.
    std::pair<std::string, int> added_;
    bool showsText_ = false;
    std::shared_ptr<const dramaturg::Report> report_;
    bool reportIsStale_ = false;
};
