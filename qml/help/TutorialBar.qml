pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The checklist of the first story, as a strip under the workspace, so that it covers nothing.
Rectangle {
    id: bar

    required property Tutorial tutorial

    color: Theme.accentSoft
    implicitHeight: column.height + 16
    visible: tutorial.active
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
                model: bar.tutorial.lessons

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
                        color: lesson.index === bar.tutorial.next ? Theme.text : Theme.textMuted
                        font: lesson.index === bar.tutorial.next ? Theme.rowTitle : Theme.row
                        objectName: lesson.index === bar.tutorial.next ? "lesson" : ""
                        text: lesson.title
                    }
                }
            }
        }
        Repeater {
            model: bar.tutorial.lessons

            Words {
                required property string how
                required property int index

                color: Theme.text
                font: Theme.body
                text: how
                visible: index === bar.tutorial.next
                width: column.width
                wraps: true
            }
        }
        Words {
            color: Theme.text
            font: Theme.body
            objectName: "lessonsDone"
            text: qsTr("That is a whole story. Save the world with Ctrl+S. F1 opens the manual at whatever you are working on.")
            visible: bar.tutorial.next === bar.tutorial.lessons.count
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

        onClicked: bar.tutorial.end()
    }
}
