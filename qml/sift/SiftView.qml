import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: view

    readonly property SiftModel sifter: workspace.sifter
    readonly property Playback playback: workspace.playback
    readonly property int rumour: sifter.graph.rumour
    property bool showsEvent: false
    required property SiftWorkspace workspace

    orientation: Qt.Vertical

    onRumourChanged: showsEvent = showsEvent || rumour > 0

    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            Preferences.setSize("patterns", findings.width);
            Preferences.setSize("pattern", side.width);
        }

        Split {
            id: findings

            T.SplitView.minimumWidth: 280
            T.SplitView.preferredWidth: Preferences.size("patterns", 300)
            orientation: Qt.Vertical

            FindingsPane {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                sifter: view.sifter
            }
            MatchPane {
                T.SplitView.minimumHeight: 40
                T.SplitView.preferredHeight: Math.round(findings.height * 0.42)
                playback: view.playback
                sifter: view.sifter

                onRunRequested: view.workspace.openInRun(playback.selectedPage)
            }
        }
        GraphPane {
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 440
            playback: view.playback
            sifter: view.sifter
        }
        Item {
            id: side

            T.SplitView.minimumWidth: 290
            T.SplitView.preferredWidth: Preferences.size("pattern", 300)

            PatternPane {
                anchors.fill: parent
                playback: view.playback
                sifter: view.sifter
                visible: !view.showsEvent
            }
            InspectorPane {
                anchors.fill: parent
                hasTools: false
                playback: view.playback
                visible: view.showsEvent

                onRumourWanted: view.workspace.showRumour()
            }
            Segments {
                current: view.showsEvent ? 1 : 0
                labels: [qsTr("Pattern"), qsTr("Event")]
                x: parent.width - width - 42
                y: 7

                onPicked: index => view.showsEvent = index === 1
            }
        }
    }
    TimelinePane {
        id: timeline

        T.SplitView.minimumHeight: 120
        T.SplitView.preferredHeight: Math.round(Math.min(timeline.implicitHeight, view.height * 0.36))
        playback: view.playback

        Connections {
            function onMatchChosen(): void {
                timeline.frameMatch();
            }

            target: view.sifter
        }
    }
}
