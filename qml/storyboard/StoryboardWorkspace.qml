import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: workspace

    readonly property StoryboardModel planner: session.storyboard
    required property Session session

    orientation: Qt.Vertical

    AimPresenter {
        id: aims

        pointer: workspace.visible ? workspace.planner.aim : ""
    }
    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            workspace.session.preferences.setSize("aims", aimsPane.width);
            workspace.session.preferences.setSize("beat", beat.width);
        }

        AimsPane {
            id: aimsPane

            T.SplitView.minimumWidth: 220
            T.SplitView.preferredWidth: workspace.session.preferences.size("aims", workspace.width < 1300 ? 240 : 264)
            aims: aims
            planner: workspace.planner
        }
        StoryboardPane {
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 460
            aims: aims
            session: workspace.session
        }
        BeatPane {
            id: beat

            T.SplitView.minimumWidth: 300
            T.SplitView.preferredWidth: workspace.session.preferences.size("beat", 328)
            aims: aims
            planner: workspace.planner
        }
    }
    TimelinePane {
        id: timeline

        T.SplitView.minimumHeight: 120
        T.SplitView.preferredHeight: Math.round(Math.min(timeline.implicitHeight, workspace.height * 0.22))
        playback: workspace.session.playback
    }
}
