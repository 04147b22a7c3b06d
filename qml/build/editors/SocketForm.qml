pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A verb's socket, or a scheme's parameter.
Column {
    id: form

    readonly property bool ofVerb: pointer.startsWith("/verbs")
    required property string pointer

    spacing: 6
    width: parent?.width ?? 0

    FieldPresenter {
        id: type

        pointer: form.pointer + "/type"
    }
    FieldPresenter {
        id: many

        pointer: form.pointer + "/many"
    }
    FormRow {
        pointer: type.pointer
    }
    SearchRows {
        pointer: form.pointer
    }
    Leanings {
        pointer: form.pointer + "/prefer"
    }
    Form {
        keys: !form.ofVerb ? [] : type.text === "event" ? ["tells", "hidden"] : type.text === "prop" ? ["reads", "hidden"] : ["hidden"]
        pointer: form.pointer
    }
    Labelled {
        label: qsTr("Holds several")
        tip: many.help

        Tick {
            objectName: many.pointer
            text: qsTr("Holds several")
            ticked: many.given

            onClicked: many.setGiven(!many.given)
        }
    }
    Form {
        keys: many.given ? ["min", "max"] : []
        pointer: many.pointer
    }
}
