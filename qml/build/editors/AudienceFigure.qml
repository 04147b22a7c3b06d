import QtQuick
import Dramaturg
import Dramaturg.App

// One actor in an audience's diagram. A click, or Space, sends them across too.
Pressable {
    id: figure

    required property badge actor
    required property bool conscious
    required property int index
    required property bool isSpy
    required property bool learns
    required property bool onStage
    required property string part
    required property int seat
    required property real stageEdge
    required property TrialPresenter trial

    height: 70
    objectName: "figure " + part
    text: qsTr("%1, %2, %3").arg(actor.name).arg(part).arg(onStage ? qsTr("on the stage") : qsTr("elsewhere"))
    tip: qsTr("A ring means that they learn of it. Right-click, or press Z, to knock them out or wake them.")
    x: (onStage ? 8 : stageEdge + 8) + seat * width + (hand.dragging ? hand.offset.x : 0)
    y: 19 + (hand.dragging ? hand.offset.y : 0)
    z: hand.dragging ? 1 : 0

    contentItem: Column {
        Item {
            height: 38
            width: figure.width

            Rectangle {
                anchors.centerIn: parent
                border.color: Theme.accent
                border.width: 2
                color: "transparent"
                height: 34
                radius: 17
                visible: figure.learns
                width: 34
            }
            Avatar {
                actor: figure.actor
                anchors.centerIn: parent
                height: 26
                opacity: figure.conscious ? 1 : 0.45
                width: 26
            }
            Icon {
                name: !figure.conscious ? "moon-fill" : figure.isSpy ? "eye-fill" : ""
                width: 12
                x: figure.width / 2 + 15
            }
        }
        Words {
            color: Theme.text
            font: Theme.caption
            horizontalAlignment: Text.AlignHCenter
            text: figure.part
            width: figure.width
        }
        Words {
            color: Theme.textMuted
            font: Theme.tiny
            horizontalAlignment: Text.AlignHCenter
            text: figure.actor.name
            width: figure.width
        }
    }

    Keys.onPressed: event => {
        if (event.key === Qt.Key_Z && event.modifiers === Qt.NoModifier)
            trial.setConscious(index, !conscious);
    }
    onClicked: trial.place(index, !onStage)

    DragArea {
        id: hand

        onDropped: offset => figure.trial.place(figure.index, figure.x + offset.x + figure.width / 2 < figure.stageEdge)
        onTapped: figure.clicked()
    }
    MouseArea {
        acceptedButtons: Qt.RightButton
        anchors.fill: parent

        onClicked: figure.trial.setConscious(figure.index, !figure.conscious)
    }
}
