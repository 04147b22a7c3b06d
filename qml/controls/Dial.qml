import QtQuick
import QtQuick.Templates as T
import Dramaturg.App

// A bounded number: the bar grows from the middle.
T.Slider {
    id: dial

    required property string stored

    signal turned(text: string)

    focusPolicy: Qt.TabFocus
    from: -1
    implicitHeight: 26
    implicitWidth: 90
    snapMode: T.Slider.SnapAlways
    stepSize: 0.05
    to: 1
    value: Number(stored) || 0

    background: Item {
        Rectangle {
            color: Theme.line
            height: 3
            radius: 2
            width: parent.width
            y: 12
        }
        Rectangle {
            color: Theme.accent
            height: 3
            width: Math.abs(knob.x + 6 - parent.width / 2)
            x: Math.min(knob.x + 6, parent.width / 2)
            y: 12
        }
        Rectangle {
            color: Theme.edge
            height: 9
            width: 1
            x: Math.round(parent.width / 2)
            y: 9
        }
    }
    handle: Rectangle {
        id: knob

        border.color: Theme.accent
        border.width: dial.visualFocus ? 4 : 2
        color: Theme.panel
        height: 12
        radius: 6
        width: 12
        x: dial.visualPosition * (dial.width - width)
        y: 7
    }

    onMoved: turned(value.toFixed(2))
}
