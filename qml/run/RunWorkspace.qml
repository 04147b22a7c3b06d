import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: workspace

    required property Playback playback
    required property Preferences preferences

    orientation: Qt.Vertical

    onResizingChanged: preferences.setSize("timeline", timeline.height)

    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            workspace.preferences.setSize("cycle", cycle.width);
            workspace.preferences.setSize("inspector", inspector.width);
        }

        CyclePane {
            id: cycle

            T.SplitView.minimumWidth: 248
            T.SplitView.preferredWidth: workspace.preferences.size("cycle", 296)
            playback: workspace.playback
        }
        Split {
            id: middle

            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 380
            orientation: Qt.Vertical

            onResizingChanged: workspace.preferences.setSize("story", story.height)

            MapPane {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                playback: workspace.playback
            }
            StoryPane {
                id: story

                T.SplitView.minimumHeight: 90
                T.SplitView.preferredHeight: workspace.preferences.size("story", middle.height * 0.4)
                playback: workspace.playback
            }
        }
        InspectorPane {
            id: inspector

            T.SplitView.minimumWidth: 260
            T.SplitView.preferredWidth: workspace.preferences.size("inspector", workspace.width < 1300 ? 296 : 328)
            playback: workspace.playback
        }
    }
    TimelinePane {
        id: timeline

        T.SplitView.minimumHeight: 140
        T.SplitView.preferredHeight: workspace.preferences.size("timeline", Math.round(Math.min(timeline.implicitHeight, workspace.height * 0.35)))
        playback: workspace.playback
    }
}
