#pragma once

#include "app/controls/choiceMenu.h"
#include "app/document/editor.h"

/// The language in which the window shows stories and lines, and the way to and from translators.
class Languages : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The id of a translation; empty for the author's own words.
    Q_PROPERTY(QString current READ current NOTIFY changed)
    Q_PROPERTY(QString label READ label NOTIFY changed)
    Q_PROPERTY(bool hasTranslations READ hasTranslations NOTIFY changed)

public:
    Languages(Editor& editor, Reviewer& reviewer, Navigation& navigation, const WorldFile& file, ChoiceMenu& menu,
              Prompt& prompt);
    static Languages* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Languages>(engine); }

    [[nodiscard]] QString current() const;
    [[nodiscard]] QString label() const { return nameOf(current()); }
    [[nodiscard]] bool hasTranslations() const { return !dramaturg::list_in(editor_.json(), "translations").empty(); }

    Q_INVOKABLE void choose(const QString& id);
    Q_INVOKABLE void offer(QQuickItem* anchor);
    Q_INVOKABLE void offerFiles(QQuickItem* anchor) { menu_.offer(anchor, fileCommands()); }
    std::vector<ChoiceMenu::Item> fileCommands();
    void importFrom(const QString& path);

Q_SIGNALS:
    void changed();
    void chosen();

private:
    [[nodiscard]] QString nameOf(const QString& id) const;
    /// Has `then` called with the id of the one that is picked.
    void askForLanguage(const std::function<void(const std::string&)>& then);
    void chooseFileToExport(const QString& ending);

    Editor& editor_;
    Reviewer& reviewer_;
    Navigation& navigation_;
    const WorldFile& file_;
    ChoiceMenu& menu_;
    Prompt& prompt_;
    std::optional<std::string> wanted_;
};
