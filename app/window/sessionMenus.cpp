#include "app/storyboard/storyboardWorkspace.h"
#include "app/theme/naming.h"
#include "app/window/session.h"
#include "core/formats/scott_adams/authoring.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/kinds/kind.h"

using namespace dramaturg;

std::vector<ChoiceMenu::Item> Session::fileCommands() {
    std::vector<ChoiceMenu::Item> items{
        {{tr("New world"), "Ctrl+N", "file-earmark-plus"}, [this] { startNew(); }},
        {{tr("New from a template…"), {}, "files"}, [this] { offerTemplates(); }},
        {{tr("New adventure"), {}, "signpost-split"}, [this] { startAdventure(); }},
        {{tr("Open…"), "Ctrl+O", "folder2-open"}, [this] { chooseFileToOpen(); }},
        {{tr("Import…"), tr("a %1").arg(qt(list_importers(&Importer::noun, " or "))), "box-arrow-in-right"},
         [this] { chooseFileToImport(); }},
    };
    if (isOpen_) {
        items.push_back({{tr("Save"), "Ctrl+S", "save"}, [this] { save(); }});
        items.push_back({{tr("Save as…"), "Ctrl+Shift+S", "save"}, [this] { saveAs(); }});
        items.push_back({{tr("Publish…"), tr("as a web page"), "globe2"}, [this] { publish(); }});
    }
    if (isOpen_ && !path_.isEmpty()) {
        items.push_back({{tr("Read the file again"), "F5", "arrow-repeat"}, [this] { reload(); }});
    }
    if (running_) {
        items.push_back({{tr("Export scenario…"), "Ctrl+E", "box-arrow-up"}, [this] { chooseFileToExport(); }});
        items.push_back({{tr("Export saved game…"), ".save", "controller"}, [this] { chooseFileToSaveGame(); }});
        for (const auto& [format, ending] : {std::pair("Markdown", ".md"), {"HTML", ".html"}}) {
            items.push_back({{tr("Export story as %1…").arg(format), ending, "book"},
                             [this, chosen = ending] { chooseFileToExportStory(chosen); }});
        }
        items.push_back({{tr("Export PDDL…"), {}, "box-arrow-up"},
                         [this] { find<StoryboardWorkspace>()->planner()->chooseFileToExport(); }});
    }
    if (isOpen_ && scott::is_adventure(editor_.json())) {
        items.push_back({{tr("Export adventure…"), ".dat", "box-arrow-up"}, [this] { chooseFileToExportGame(); }});
        items.push_back(
            {{tr("Save the game…"), "ScottFree", "controller"}, [this] { run()->typing()->chooseGameToSave(); }});
        items.push_back(
            {{tr("Restore a game…"), "ScottFree", "controller"}, [this] { run()->typing()->chooseGameToRestore(); }});
    }
    if (isOpen_) {
        std::ranges::move(languages_.fileCommands(), std::back_inserter(items));
        items.push_back({{tr("Import lexicon…"), {}, "book"}, [this] { build()->exchange()->chooseFileToImport(); }});
        items.push_back({{tr("Close"), "Ctrl+W", "x"}, [this] { close(); }});
    }
    return items;
}

void Session::offerTemplates() {
    std::vector<ChoiceMenu::Item> items;
    for (int row = 0; row < templates_.count(); ++row) {
        const auto world = templates_.at<ExampleRow>(row);
        items.push_back({{world.title, world.contents, "files"}, [this, path = world.path] { startFrom(path); }});
    }
    items.push_back({{tr("Your first story"), tr("with a checklist"), "list-check"}, [this] { startTutorial(); }});
    menu_.offer(nullptr, std::move(items));
}

void Session::offerFileCommands(QQuickItem* anchor) { menu_.offer(anchor, fileCommands()); }

void Session::offerAnything() {
    editor_.settle();
    std::vector<ChoiceMenu::Item> items;
    const auto addPage = [&](const QString& label, const QString& hint, const Pointer& pointer) {
        items.push_back({{label, hint, qt(kind_at(pointer).glyph)}, [this, pointer] { navigation_.goTo(pointer); }});
    };
    if (isOpen_) {
        for (const DefinitionKind& kind : definition_kinds()) {
            const std::vector<Json>& all = list_in(editor_.json(), kind.key);
            for (std::size_t place = 0; place < all.size(); ++place) {
                const QString label = qt(label_of(all[place]));
                const QString id = qt(text_in(all[place], "id")).replace('_', ' ');
                addPage(label,
                        label.contains(id, Qt::CaseInsensitive) ? qt(kind.singular) : id + ", " + qt(kind.singular),
                        Pointer() / kind.key / place);
            }
        }
        addPage(tr("World and opening"), tr("the world"), "");
        addPage(tr("Lines"), tr("proofread and translate"), Navigation::linesPage());
        for (const DefinitionKind& kind : definition_kinds()) {
            addPage(qt(kind.plural), tr("overview"), Pointer() / kind.key);
        }
        std::ranges::move(commands_.newItems(), std::back_inserter(items));
        for (const auto& workspace : workspaces_) {
            items.push_back({{workspace->title(), shortcutOf(workspace.get()), workspace->glyph()},
                             [this, wanted = workspace.get()] { setWorkspace(wanted); }});
        }
        for (const auto& workspace : workspaces_) {
            std::ranges::move(workspace->menuItems(), std::back_inserter(items));
        }
        items.push_back({{tr("Undo"), "Ctrl+Z", "arrow-90deg-left"}, [this] { editor_.undo(); }});
        items.push_back({{tr("Redo"), "Ctrl+Shift+Z", "arrow-90deg-right"}, [this] { editor_.redo(); }});
    }
    std::ranges::move(fileCommands(), std::back_inserter(items));
    menu_.offer(nullptr, std::move(items));
}
