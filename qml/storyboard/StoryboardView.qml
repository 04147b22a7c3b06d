import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: view

    readonly property StoryboardModel planner: workspace.planner
    required property StoryboardWorkspace workspace

    orientation: Qt.Vertical

    AimPresenter {
        id: aims

        pointer: view.visible ? view.planner.aim : ""
    }
    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            Preferences.setSize("aims", aimsPane.width);
            Preferences.setSize("beat", beat.width);
        }

        AimsPane {
            id: aimsPane

            T.SplitView.minimumWidth: 220
            T.SplitView.preferredWidth: Preferences.size("aims", view.width < 1300 ? 240 : 264)
            aims: aims
            director: view.workspace.director
            planner: view.planner
        }
        DirectorPane {
            T.SplitView.fillWidth: visible
            T.SplitView.minimumWidth: 460
            director: view.workspace.director
            visible: director.shown
        }
        AimPane {
            T.SplitView.minimumWidth: 300
            T.SplitView.preferredWidth: 360
            pointer: view.workspace.director.aim
            visible: view.workspace.director.shown
        }
        StoryboardPane {
            T.SplitView.fillWidth: visible
            T.SplitView.minimumWidth: 460
            aims: aims
            visible: !view.workspace.director.shown
            workspace: view.workspace
        }
        BeatPane {
            id: beat

            T.SplitView.minimumWidth: 300
            T.SplitView.preferredWidth: Preferences.size("beat", 328)
            aims: aims
            planner: view.planner
            visible: !view.workspace.director.shown
        }
    }
    TimelinePane {
        id: timeline

        T.SplitView.minimumHeight: 120
        T.SplitView.preferredHeight: Math.round(Math.min(timeline.implicitHeight, view.height * 0.22))
        playback: view.workspace.playback
    }
}
