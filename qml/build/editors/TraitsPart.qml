pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The values that a thing, or the world, starts with.
Part {
    id: part

    property alias pointer: traits.pointer

    note: qsTr("As they are when the story starts")
    title: qsTr("Traits")
    visible: pointer !== "" || traits.rows.count > 0
    wide: true

    Places {
        id: traits

        which: Places.Traits
    }
    Repeater {
        model: traits.rows

        PlaceValue {}
    }
    LinkButton {
        objectName: "newTrait"
        text: qsTr("New trait")

        onClicked: traits.addTrait()
    }
}
