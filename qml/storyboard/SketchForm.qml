pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// An event that is placed or banned: its verb, and a choice for each socket.
Rectangle {
    id: form

    // What it means to leave a socket open.
    property string openText: qsTr("planner’s choice")
    required property string pointer

    border.color: Theme.line
    color: Theme.raised
    height: body.height + 16
    radius: 8
    width: parent?.width ?? 0

    SketchPresenter {
        id: sketch

        pointer: form.pointer
    }
    FieldPresenter {
        id: field

        pointer: form.pointer
        showsInnerProblems: true
    }
    Column {
        id: body

        spacing: 4
        width: form.width - 20
        x: 10
        y: 8

        Chooser {
            id: verb

            accented: true
            objectName: form.pointer + "/verb"
            text: sketch.verb === "" ? qsTr("choose a verb") : sketch.verb
            width: Math.min(implicitWidth, body.width - 28)

            onClicked: sketch.offerVerbs(verb)
        }
        Repeater {
            model: sketch.sockets

            Labelled {
                id: row

                required property bool choosable
                required property int index
                required property string socket
                required property string word

                label: socket

                Chooser {
                    id: chooser

                    enabled: row.choosable || row.word !== ""
                    faint: row.word === ""
                    objectName: form.pointer + " " + row.socket
                    text: row.word === "" ? form.openText : row.word
                    width: Math.min(row.room, 220)
                    Accessible.description: row.socket

                    onClicked: sketch.offerWords(chooser, row.index)
                }
            }
        }
        TroubleLine {
            trouble: field.trouble
            width: body.width

            onFixRequested: field.fix()
        }
    }
    ActionsButton {
        anchors.right: parent.right
        anchors.rightMargin: 4
        pointer: form.pointer
        y: 7
    }
}
