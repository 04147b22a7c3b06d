pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// What an aim asks for, how much, and when.
Column {
    id: form

    required property string pointer

    spacing: 6
    width: parent?.width ?? 0

    AimCastPresenter {
        id: cast

        pointer: form.pointer
    }
    FieldPresenter {
        id: wholeCast

        pointer: form.pointer + "/cast"
        showsInnerProblems: true
    }
    FormRow {
        pointer: form.pointer + "/pattern"
    }
    Repeater {
        model: cast.names

        Labelled {
            id: row

            required property int index
            required property string socket
            required property string word

            label: socket
            tip: qsTr("One of the pattern’s names. Fix it, and only matches with that count.")

            Chooser {
                id: chooser

                faint: row.word === ""
                objectName: form.pointer + " " + row.socket
                text: row.word === "" ? qsTr("any") : row.word
                width: Math.min(row.room - 28, 220)
                Accessible.description: row.socket

                onClicked: cast.offer(chooser, row.index)
            }
        }
    }
    TroubleLine {
        trouble: wholeCast.trouble
        width: form.width

        onFixRequested: wholeCast.fix()
    }
    Repeater {
        model: ["ending", "pace", "avoid", "weight", "from", "until", "active"]

        FormRow {
            required property string modelData

            pointer: form.pointer + "/" + modelData
        }
    }
}
