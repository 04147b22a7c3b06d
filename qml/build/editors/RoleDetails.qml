pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// All of one role.
Card {
    id: role

    border.color: Theme.accent
    color: Theme.panel

    CoverageMark {
        inFull: true
        pointer: role.pointer
    }

    LabelledScript {
        label: qsTr("When")
        placeholder: qsTr("Anybody who knows of the event takes this role.")
        pointer: role.pointer + "/when"
        tip: qsTr("Who takes this role. The reactor is the witness who is being asked.")
    }
    LabelledScript {
        kind: Builder.Statements
        label: qsTr("Then")
        pointer: role.pointer + "/effects"
        tip: qsTr("What changes in taking the role")
    }
    PartList {
        id: options

        pointer: role.pointer + "/options"
    }
    Repeater {
        model: options.places

        OptionCard {
            required property int index

            pointer: options.pointer + "/" + index
        }
    }
    Row {
        spacing: 8
        visible: options.places.count === 1

        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            objectName: "onlyOption"
            text: qsTr("The only option is always taken, however low its inclination.")
        }
        LinkButton {
            objectName: "orDoNothing"
            text: qsTr("Or do nothing")
            tip: qsTr("Then it is taken only when its reasons come to 0 or more")

            onClicked: Commands.addDoingNothing(options.pointer)
        }
    }
    LinkButton {
        objectName: "add " + options.pointer
        text: qsTr("Option")
        tip: qsTr("Something that the reactor may plan in answer")

        onClicked: Commands.add(options.pointer)
    }
    Leanings {
        pointer: options.pointer
    }
    Fold {
        keys: ["fate", "continues", "name", "notes"]
        pointer: role.pointer
        title: qsTr("More about this role")
    }
}
