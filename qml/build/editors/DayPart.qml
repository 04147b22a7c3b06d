pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The whole day as a strip, and the order of each phase's turns on any day.
Part {
    id: part

    // The pointer of the phase that is being edited, if any.
    property string current

    note: day.summary
    title: qsTr("The day")
    wide: true

    DayPresenter {
        id: day

        pointer: "/phases"
    }
    Flow {
        spacing: 2
        width: part.room

        Repeater {
            model: day.phases

            PushButton {
                required property bool isSeam
                required property string label
                required property string pointer
                required property real share

                fill: pointer === part.current ? Theme.accent : isSeam ? Theme.raised : Theme.accentSoft
                font: Theme.caption
                horizontalPadding: 4
                ink: pointer === part.current ? Theme.textOnAccent : Theme.text
                text: label
                width: implicitWidth + 8 + share * part.room * 0.25

                onClicked: Navigation.go(pointer)
            }
        }
    }
    Labelled {
        label: qsTr("Turns on day")
        visible: day.phases.count > 0

        NumberField {
            digits: 6
            objectName: "previewDay"
            stored: day.day.toString()
            Accessible.name: qsTr("Turns on day")

            onTaken: number => day.day = Number(number)
        }
    }
    Repeater {
        model: day.phases

        Column {
            id: phase

            required property string label
            required property string order
            required property string pointer
            required property string timing

            spacing: 2
            topPadding: 4
            visible: part.current === "" || part.current === pointer

            Words {
                color: Theme.text
                font: Theme.rowTitle
                text: phase.label + " · " + phase.timing
            }
            Remark {
                objectName: "order " + phase.pointer
                text: phase.order
                width: part.room
            }
        }
    }
}
