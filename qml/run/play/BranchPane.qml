pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    readonly property int currentRow: branches.currentRow
    required property BranchModel branches
    required property Playback playback

    tip: qsTr("Every way that you have tried. They are kept for the next time you open this world.")
    title: qsTr("Branches")
    topic: "playing.md#branches"

    tools: PushButton {
        glyph: "lightning"
        horizontalPadding: 4
        ink: Theme.accent
        objectName: "whatIf"
        text: qsTr("What if")
        tip: qsTr("Force a value or a plan, and see where the story goes instead")

        onClicked: sheet.open()
    }

    onCurrentRowChanged: showCurrent.restart()

    Timer {
        id: showCurrent

        interval: 10

        onTriggered: tree.positionViewAtIndex(pane.currentRow, ListView.Contain)
    }
    WhatIfSheet {
        id: sheet

        branches: pane.branches
        playback: pane.playback
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: 6
        spacing: 0

        List {
            id: tree

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight + 6, pane.height * (choices.count > 0 ? 0.4 : 0.8))
            model: pane.branches.tree
            objectName: "branches"
            Accessible.name: qsTr("Branches")
            Accessible.role: Accessible.Tree

            delegate: BranchLine {
                branches: pane.branches
                width: tree.width - 17
            }
        }
        Remark {
            Layout.fillWidth: true
            padding: 16
            text: choices.count === 0 && tree.count === 1 ? qsTr("Ask “what if”, or play the protagonist and rewind a choice, and the story branches here.") : ""
            topPadding: 4
        }
        Section {
            Layout.fillWidth: true
            aside: qsTr("click one to rewind")
            bottomPadding: 0
            title: qsTr("Your choices")
            visible: choices.count > 0
        }
        List {
            id: choices

            Layout.fillHeight: true
            Layout.fillWidth: true
            model: pane.branches.choices
            Accessible.name: qsTr("Your choices")
            Accessible.role: Accessible.List

            delegate: Item {
                id: choice

                required property bool inForce
                required property int index
                required property string label
                required property int minute

                height: 26
                width: choices.width

                Pressable {
                    id: rewind

                    height: 26
                    horizontalPadding: 8
                    objectName: "decision " + choice.index
                    text: choice.label
                    tip: qsTr("Go back to this choice: %1").arg(choice.label)
                    width: choice.width - 17
                    x: 8

                    contentItem: RowLayout {
                        spacing: 8

                        Words {
                            Layout.minimumWidth: 40
                            color: Theme.textMuted
                            font: Theme.caption
                            text: qsTr("min %1").arg(choice.minute.toString())
                        }
                        Words {
                            Layout.fillWidth: true
                            color: choice.inForce ? Theme.text : Theme.textMuted
                            text: choice.label
                        }
                        Words {
                            color: Theme.textMuted
                            font: Theme.caption
                            text: qsTr("rewound")
                            visible: !choice.inForce && !rewind.hovered
                        }
                        Icon {
                            color: Theme.accent
                            name: "arrow-counterclockwise"
                            visible: rewind.hovered || rewind.visualFocus
                        }
                    }

                    onClicked: pane.branches.rewind(choice.index)
                }
            }

            onCountChanged: follow.restart()

            Timer {
                id: follow

                interval: 10

                onTriggered: choices.positionViewAtEnd()
            }
        }
    }
}
