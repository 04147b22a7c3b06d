import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: workspace

    readonly property SiftModel sifter: session.sifter
    readonly property Playback playback: session.playback
    required property Session session
    readonly property int rumour: sifter.graph.rumour
    property bool showsEvent: false

    orientation: Qt.Vertical

    onRumourChanged: showsEvent = showsEvent || rumour > 0

    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            workspace.session.preferences.setSize("patterns", findings.width);
            workspace.session.preferences.setSize("pattern", side.width);
        }

        FindingsPane {
            id: findings

            T.SplitView.minimumWidth: 230
            T.SplitView.preferredWidth: workspace.session.preferences.size("patterns", 264)
            sifter: workspace.sifter
        }
        GraphPane {
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 440
            sifter: workspace.sifter
            playback: workspace.playback
        }
        Split {
            id: side

            T.SplitView.minimumWidth: 290
            T.SplitView.preferredWidth: workspace.session.preferences.size("pattern", 328)
            orientation: Qt.Vertical

            Item {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120

                PatternPane {
                    anchors.fill: parent
                    sifter: workspace.sifter
                    session: workspace.session
                    visible: !workspace.showsEvent
                }
                InspectorPane {
                    anchors.fill: parent
                    hasTools: false
                    playback: workspace.playback
                    visible: workspace.showsEvent

                    onRumourWanted: workspace.session.showRumour()
                }
                Segments {
                    current: workspace.showsEvent ? 1 : 0
                    labels: [qsTr("Pattern"), qsTr("Event")]
                    x: parent.width - width - 42
                    y: 7

                    onPicked: index => workspace.showsEvent = index === 1
                }
            }
            MatchPane {
                T.SplitView.minimumHeight: 40
                T.SplitView.preferredHeight: Math.round(side.height * 0.38)
                sifter: workspace.sifter
                playback: workspace.playback

                onRunRequested: workspace.session.openInRun(playback.selectedPage)
            }
        }
    }
    TimelinePane {
        id: timeline

        T.SplitView.minimumHeight: 120
        T.SplitView.preferredHeight: Math.round(Math.min(timeline.implicitHeight, workspace.height * 0.36))
        playback: workspace.playback

        Connections {
            function onMatchChosen(): void {
                timeline.frameMatch();
            }

            target: workspace.sifter
        }
    }
}
