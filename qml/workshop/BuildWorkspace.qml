import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: workspace

    readonly property Preferences preferences: session.preferences
    required property Session session

    orientation: Qt.Vertical

    onResizingChanged: preferences.setSize("problems", problemsPane.height)

    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            workspace.preferences.setSize("outline", outline.width);
            workspace.preferences.setSize("storySoFar", side.width);
        }

        OutlinePane {
            id: outline

            T.SplitView.minimumWidth: 190
            T.SplitView.preferredWidth: workspace.preferences.size("outline", workspace.width < 1300 ? 216 : 248)

            Shortcut {
                enabled: workspace.visible
                sequence: "Ctrl+F"

                onActivated: outline.search()
            }
            Shortcut {
                enabled: workspace.visible
                sequence: "Ctrl+D"

                onActivated: Workshop.commands.duplicate(Workshop.navigation.page)
            }
        }
        EditorPane {
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 560
            playback: workspace.session.playback
        }
        Split {
            id: side

            T.SplitView.minimumWidth: 220
            T.SplitView.preferredWidth: workspace.preferences.size("storySoFar", workspace.width < 1300 ? 288 : 328)
            orientation: Qt.Vertical

            StorySoFarPane {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                isBehind: workspace.session.problems.errors > 0
            }
            UsagesPane {
                T.SplitView.minimumHeight: 40
                T.SplitView.preferredHeight: side.height * 0.27
            }
        }
    }
    ProblemsPane {
        id: problemsPane

        T.SplitView.minimumHeight: 40
        T.SplitView.preferredHeight: workspace.preferences.size("problems", 96)
        problems: workspace.session.problems
    }
}
