#pragma once

#include "app/controls/choiceMenu.h"
#include "app/controls/prompt.h"
#include "app/controls/provided.h"
#include "app/document/editor.h"
#include "app/document/navigation.h"
#include "app/document/reviewer.h"
#include "core/editing/edit.h"
#include "core/world/diagnostic.h"

/// What an author does to whole definitions, and to their parts such as roles and sockets.
class Commands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Commands(Editor& editor, Reviewer& reviewer, Navigation& navigation, ChoiceMenu& menu, Prompt& prompt)
        : editor_(editor), reviewer_(reviewer), navigation_(navigation), menu_(menu), prompt_(prompt) {}
    static Commands* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Commands>(engine); }

    /// Adds to the list at a pointer, and goes to what was added.
    Q_INVOKABLE void add(const QString& list) {
        addWith(dramaturg::Pointer(list.toStdString()), dramaturg::Json::object());
    }
    void addWith(const dramaturg::Pointer& list, const dramaturg::Json& given);
    Q_INVOKABLE void duplicate(const QString& pointer);
    /// Asks first if anything depends on it.
    Q_INVOKABLE void remove(const QString& pointer);
    /// By some places within its list; an actor moves in the turn order.
    Q_INVOKABLE void shift(const QString& pointer, int by);
    /// These return why not, or nothing. A title is the name of something that readers see, whose id follows if it was
    /// made from the old name; for anything else it is the id.
    Q_INVOKABLE QString retitle(const QString& pointer, const QString& title);
    Q_INVOKABLE QString rename(const QString& pointer, const QString& id);
    /// Makes the author's own copy of an audience, and gives it to the verb at `verb` if there is one.
    Q_INVOKABLE void copyAudience(const QString& id, const QString& verb);
    /// Adds the choice to do nothing to some options.
    Q_INVOKABLE void addDoingNothing(const QString& options);
    Q_INVOKABLE void addSocialKit();
    /// The verb at `blank`, if there is one, makes way for the recipe that is picked.
    Q_INVOKABLE void offerRecipes(QQuickItem* anchor, const QString& blank) { menu_.offer(anchor, recipeItems(blank)); }
    void fix(const dramaturg::Diagnostic& problem);

    /// Menus of what can be added, and of what can be done to a definition.
    Q_INVOKABLE void offerNew(QQuickItem* anchor);
    Q_INVOKABLE void offerActions(QQuickItem* anchor, const QString& pointer);
    std::vector<ChoiceMenu::Item> newItems();
    std::vector<ChoiceMenu::Item> actionItems(const QString& pointer);

    /// Whether the title of the definition at a pointer is its name.
    static bool isTitledByName(const dramaturg::Pointer& pointer);

private:
    std::vector<ChoiceMenu::Item> recipeItems(const QString& blank);
    void addRecipe(const std::string& id, const QString& name, const dramaturg::Pointer& blank);
    QString renameWith(const dramaturg::Pointer& pointer, const std::string& id, dramaturg::Edit more);

    Editor& editor_;
    Reviewer& reviewer_;
    Navigation& navigation_;
    ChoiceMenu& menu_;
    Prompt& prompt_;
};
