pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The match that is being read, as prose.
Pane {
    id: pane

    required property SiftModel sifter
    required property Playback playback

    signal runRequested

    objectName: "matchPane"
    note: sifter.rank < 0 ? "" : qsTr("%1 of %2").arg(sifter.rank + 1).arg(sifter.ranks)
    ruled: false
    title: sifter.nearMisses ? qsTr("Near miss") : qsTr("The match")

    tools: [
        LogSwitch {},
        PushButton {
            enabled: pane.sifter.rank > 0
            glyph: "arrow-left"
            iconOnly: true
            text: qsTr("The match before")

            onClicked: pane.sifter.read(pane.sifter.rank - 1)
        },
        PushButton {
            enabled: pane.sifter.rank + 1 < pane.sifter.ranks
            glyph: "arrow-right"
            iconOnly: true
            objectName: "nextMatch"
            text: qsTr("The next match")

            onClicked: pane.sifter.read(pane.sifter.rank + 1)
        },
        PushButton {
            enabled: pane.sifter.rank >= 0
            glyph: "clipboard"
            iconOnly: true
            objectName: "copyMatch"
            text: qsTr("Copy it as text")

            onClicked: pane.sifter.copyMatch()
        },
        PushButton {
            enabled: pane.playback.selectedPage > 0 && !pane.playback.isLog
            glyph: "play-circle"
            iconOnly: true
            objectName: "openInRun"
            text: qsTr("Open the selected event in Run")

            onClicked: pane.runRequested()
        }
    ]

    Remark {
        id: aside

        bottomPadding: 6
        leftPadding: 16
        objectName: "matchAside"
        rightPadding: 16
        text: pane.sifter.aside
    }
    Timer {
        id: onceLaidOut

        interval: 0

        onTriggered: paragraphs.show(paragraphs.prose.selected)
    }
    Connections {
        function onSelectedChanged(): void {
            onceLaidOut.restart();
        }

        target: paragraphs.prose
    }
    ProseView {
        id: paragraphs

        anchors.fill: log
        ink: Theme.textMuted
        objectName: "matchProse"
        prose: pane.sifter.matchProse
        visible: !Preferences.showsLog
        Accessible.name: pane.title

        onPicked: passage => pane.sifter.selectPassage(passage)
        onStepped: direction => pane.sifter.selectPassage(prose.selected + direction)
    }
    ScrollColumn {
        id: log

        anchors.fill: parent
        anchors.topMargin: aside.visible ? aside.height : 0
        visible: Preferences.showsLog

        Repeater {
            model: pane.sifter.matchEvents

            Pressable {
                id: event

                required property int page
                required property int step
                required property string words

                fill: page === pane.playback.selectedPage ? Theme.accentSoft : "transparent"
                horizontalPadding: 16
                leftInset: 8
                objectName: "matchEvent"
                rightInset: 9
                text: words
                verticalPadding: 3
                width: pane.width

                contentItem: RowLayout {
                    spacing: 10

                    StepNumber {
                        Layout.alignment: Qt.AlignTop
                        Layout.topMargin: 4
                        text: event.step
                    }
                    Words {
                        Layout.fillWidth: true
                        color: Theme.text
                        font: Theme.prose
                        lineHeight: 0.88
                        text: event.words
                        wraps: true
                    }
                }

                onClicked: pane.playback.select(page)
            }
        }
    }
}
