pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The checklist of the first story, as a strip under the workspace, so that it covers nothing.
Rectangle {
    id: bar

    required property Tutor tutor

    color: Theme.accentSoft
    implicitHeight: column.height + 16
    visible: tutor.active
    Accessible.name: qsTr("Your first story")
    Accessible.role: Accessible.Pane

    Column {
        id: column

        spacing: 4
        width: bar.width - 72
        x: 16
        y: 8

        Flow {
            spacing: 14
            width: column.width

            Repeater {
                model: bar.tutor.lessons

                Row {
                    id: lesson

                    required property bool done
                    required property int index
                    required property string title

                    spacing: 4

                    Icon {
                        anchors.verticalCenter: parent.verticalCenter
                        color: lesson.done ? Theme.ok : Theme.textMuted
                        name: lesson.done ? "check2" : "circle"
                        width: 12
                    }
                    Words {
                        color: lesson.index === bar.tutor.next ? Theme.text : Theme.textMuted
                        font: lesson.index === bar.tutor.next ? Theme.rowTitle : Theme.row
                        objectName: lesson.index === bar.tutor.next ? "lesson" : ""
                        text: lesson.title
                    }
                }
            }
        }
        Repeater {
            model: bar.tutor.lessons

            Words {
                required property string how
                required property int index

                color: Theme.text
                font: Theme.body
                text: how
                visible: index === bar.tutor.next
                width: column.width
                wraps: true
            }
        }
        Words {
            color: Theme.text
            font: Theme.body
            objectName: "lessonsDone"
            text: qsTr("That is a whole story. Save the world with Ctrl+S. F1 opens the manual at whatever you are working on.")
            visible: bar.tutor.next === bar.tutor.lessons.count
            width: column.width
            wraps: true
        }
    }
    PushButton {
        anchors.right: parent.right
        anchors.rightMargin: 12
        anchors.verticalCenter: parent.verticalCenter
        glyph: "x"
        iconOnly: true
        objectName: "endTutorial"
        text: qsTr("Put the checklist away")

        onClicked: bar.tutor.end()
    }
}
