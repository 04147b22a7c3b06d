import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: view

    required property BuildWorkspace workspace

    orientation: Qt.Vertical

    onResizingChanged: {
        if (workspace.problems.rows.count > 0)
            Preferences.setSize("problems", problemsPane.height);
    }

    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            Preferences.setSize("outline", outline.width);
            Preferences.setSize("storySoFar", side.width);
        }

        OutlinePane {
            id: outline

            T.SplitView.minimumWidth: 190
            T.SplitView.preferredWidth: Preferences.size("outline", view.width < 1300 ? 216 : 248)

            Shortcut {
                enabled: view.visible
                sequence: "Ctrl+F"

                onActivated: outline.search()
            }
            Shortcut {
                enabled: view.visible
                sequence: "Ctrl+D"

                onActivated: Commands.duplicate(Navigation.page)
            }
        }
        EditorPane {
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 560
            playback: view.workspace.playback
        }
        Split {
            id: side

            T.SplitView.minimumWidth: 220
            T.SplitView.preferredWidth: Preferences.size("storySoFar", view.width < 1300 ? 288 : 328)
            orientation: Qt.Vertical

            StorySoFarPane {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                isBehind: view.workspace.problems.errors > 0
                story: view.workspace.story
            }
            UsagesPane {
                T.SplitView.minimumHeight: 40
                T.SplitView.preferredHeight: side.height * 0.27
            }
        }
    }
    ProblemsPane {
        id: problemsPane

        T.SplitView.maximumHeight: view.workspace.problems.rows.count > 0 ? view.height : 40
        T.SplitView.minimumHeight: 40
        T.SplitView.preferredHeight: Preferences.size("problems", 96)
        problems: view.workspace.problems
    }
}
