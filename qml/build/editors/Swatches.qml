pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The actors' palette.
Labelled {
    id: swatches

    property alias pointer: field.pointer
    required property color shown

    label: field.label
    tip: field.help

    FieldPresenter {
        id: field
    }
    Row {
        spacing: 2

        Repeater {
            model: field.choices

            Pressable {
                id: swatch

                required property int index
                required property string modelData

                checked: Theme.actorColour(index) === swatches.shown
                height: 26
                objectName: "colour " + modelData
                outline: checked ? Theme.accent : "transparent"
                padding: 5
                text: modelData
                tip: modelData
                width: 26
                Accessible.checked: checked
                Accessible.role: Accessible.RadioButton

                contentItem: Rectangle {
                    color: Theme.actorColour(swatch.index)
                    radius: 8
                }

                onClicked: field.type(modelData)
            }
        }
    }
}
