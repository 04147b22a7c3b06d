pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The relations that a thing starts with, or an actor's beliefs.
Part {
    id: part

    required property string addText
    property bool areBeliefs: false
    required property string moreTip
    required property string pointer

    wide: true

    Places {
        id: places

        pointer: part.pointer
        which: part.areBeliefs ? Places.Beliefs : Places.Relations
    }
    Repeater {
        model: places.rows

        PlaceValue {
            removable: true
        }
    }
    LinkButton {
        glyph: "chevron-down"
        objectName: part.areBeliefs ? "more beliefs" : "more relations"
        text: qsTr("%1 more").arg(places.more)
        tip: part.moreTip
        visible: places.more > 0

        onClicked: places.showMore()
    }
    LinkButton {
        id: add

        objectName: part.areBeliefs ? "addBelief" : "addRelation"
        text: part.addText

        onClicked: part.areBeliefs ? places.offerBelief(add) : places.offerRelation(add)
    }
}
