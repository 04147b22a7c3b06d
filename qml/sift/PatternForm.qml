pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A pattern's steps, and the events that rule it out.
Column {
    id: form

    property Playback playback: null
    required property string pointer

    spacing: 6
    width: parent?.width ?? 0

    PartList {
        id: steps

        pointer: form.pointer + "/events"
    }
    PartList {
        id: exclusions

        pointer: form.pointer + "/unless"
    }
    Repeater {
        model: steps.places

        StepCard {
            required property int index

            number: index + 1
            playback: form.playback
            pointer: steps.pointer + "/" + index
            width: form.width
        }
    }
    Repeater {
        model: exclusions.places

        StepCard {
            required property int index

            playback: form.playback
            pointer: exclusions.pointer + "/" + index
            width: form.width
        }
    }
    Row {
        spacing: 8

        LinkButton {
            objectName: "add " + steps.pointer
            text: qsTr("Step")

            onClicked: Commands.add(steps.pointer)
        }
        LinkButton {
            enabled: steps.places.count > 1
            objectName: "add " + exclusions.pointer
            text: qsTr("Unless")
            tip: qsTr("An event that rules out a match if it comes between two steps")

            onClicked: Commands.add(exclusions.pointer)
        }
    }
    Remark {
        text: qsTr("A name such as person_1 stands for anybody, and for the same one in every step.")
        width: form.width
    }
    Labelled {
        label: qsTr("All within (min)")

        ValueField {
            placeholder: qsTr("any")
            pointer: form.pointer + "/within"
            width: 72
        }
    }
}
