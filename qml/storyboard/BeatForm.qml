pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Column {
    id: form

    required property string pointer

    spacing: 8
    width: parent?.width ?? 0

    FormRow {
        placeholder: qsTr("such as: the break-in")
        pointer: form.pointer + "/name"
    }
    PartList {
        id: events

        pointer: form.pointer + "/events"
    }
    BeatPresenter {
        id: beat

        pointer: form.pointer
    }
    Repeater {
        model: events.places

        SketchForm {
            required property int index

            pointer: events.pointer + "/" + index
        }
    }
    LinkButton {
        id: add

        objectName: "add " + events.pointer
        text: qsTr("Event")

        onClicked: beat.offerEvent(add)
    }
    FormRow {
        label: qsTr("Ends with the goal")
        pointer: form.pointer + "/goal"
    }
    FormRow {
        pointer: form.pointer + "/notes"
    }
}
