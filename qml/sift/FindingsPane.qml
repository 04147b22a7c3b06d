pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The patterns, and under the open one its matches or near misses.
Pane {
    id: pane

    required property SiftModel sifter

    title: qsTr("Patterns")

    tools: [
        Picker {
            currentIndex: pane.sifter.ranking
            implicitWidth: 96
            model: [qsTr("by rarity"), qsTr("by length"), qsTr("by time")]
            objectName: "ranking"
            tip: qsTr("A rare match has verbs and people that the pattern’s other matches seldom have.")
            Accessible.name: qsTr("Rank by")

            onActivated: index => pane.sifter.ranking = index
        },
        PushButton {
            id: add

            glyph: "plus"
            iconOnly: true
            objectName: "addPattern"
            text: qsTr("Add a pattern, empty or from the library")

            onClicked: pane.sifter.offerNewPattern(add)
        }
    ]

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: 8
        spacing: 6

        Chooser {
            id: reader

            Layout.fillWidth: true
            Layout.leftMargin: 12
            Layout.rightMargin: 12
            objectName: "siftReader"
            text: pane.sifter.readerName === "" ? qsTr("In the whole history") : qsTr("In what %1 knows").arg(pane.sifter.readerName)

            onClicked: pane.sifter.offerReader(reader)
        }
        Words {
            Layout.fillWidth: true
            Layout.margins: 12
            color: pane.sifter.trouble === "" ? Theme.textMuted : Theme.error
            objectName: "siftTrouble"
            text: pane.sifter.findings.count === 0 ? qsTr("No patterns yet. The + above has a library of them.") : pane.sifter.trouble
            visible: text !== ""
            wraps: true
        }
        List {
            id: list

            Layout.fillHeight: true
            Layout.fillWidth: true
            model: pane.sifter.findings
            Accessible.name: pane.title
            Accessible.role: Accessible.List

            delegate: Pressable {
                id: finding

                readonly property bool isOpen: pointer === pane.sifter.pattern
                required property string label
                required property string note
                required property string pointer
                required property int rank
                required property real rarity

                fill: rank >= 0 && rank === pane.sifter.rank ? Theme.accentSoft : "transparent"
                horizontalPadding: 16
                leftInset: 8
                objectName: rank < 0 ? "pattern " + label : "match " + rank
                rightInset: 9
                text: label
                verticalPadding: 6
                width: list.width

                contentItem: ColumnLayout {
                    spacing: 3

                    RowLayout {
                        spacing: 8

                        Icon {
                            color: Theme.textMuted
                            implicitWidth: 10
                            name: finding.rank >= 0 ? "" : finding.isOpen ? "chevron-down" : "chevron-right"
                        }
                        Words {
                            Layout.fillWidth: true
                            color: finding.isOpen ? Theme.text : Theme.textSecondary
                            font: finding.rank >= 0 ? Theme.row : finding.isOpen ? Theme.title : Theme.body
                            maximumLineCount: 3
                            text: finding.label
                            wraps: true
                        }
                        Words {
                            color: Theme.textMuted
                            text: finding.rank < 0 ? finding.note : ""
                        }
                    }
                    RowLayout {
                        spacing: 6
                        visible: finding.rank >= 0

                        Words {
                            Layout.fillWidth: true
                            color: pane.sifter.nearMisses ? Theme.warning : Theme.textMuted
                            font: Theme.caption
                            leftPadding: 18
                            text: finding.note
                        }
                        Words {
                            color: Theme.accent
                            font: Theme.caption
                            text: finding.rarity < 0 ? "" : qsTr("rarity %1").arg(finding.rarity.toFixed(2))

                            Hint {
                                text: qsTr("How unlike this pattern’s other matches it is, from 0 for the commonest kind to 1")
                            }
                        }
                    }
                }

                onClicked: rank < 0 ? Navigation.go(pointer) : pane.sifter.read(rank)
            }
        }
        LinkButton {
            Layout.bottomMargin: 6
            Layout.leftMargin: 12
            objectName: "listMore"
            text: qsTr("List more: %1 of %2 so far").arg(pane.sifter.listed).arg(pane.sifter.ranks)
            visible: pane.sifter.listed < pane.sifter.ranks

            onClicked: pane.sifter.listMore()
        }
        LinkButton {
            id: stop

            property bool isSlow: false

            Layout.margins: 8
            glyph: "hourglass-split"
            text: qsTr("Sifting… Stop")
            visible: isSlow && pane.sifter.busy

            onClicked: pane.sifter.stop()

            Timer {
                interval: 400
                running: pane.sifter.busy

                onRunningChanged: stop.isSlow = stop.isSlow && !running
                onTriggered: stop.isSlow = true
            }
        }
    }
}
