pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// An actor, a prop, a stage or a group.
EditorPage {
    id: page

    readonly property string list: heading.list

    Part {
        title: qsTr("At the start")
        wide: true

        Form {
            keys: ({
                    "actors": ["stage", "pronouns"],
                    "props": ["stage", "owner", "carried", "in_play", "inscribed"],
                    "stages": ["open", "owner", "x", "y"],
                    "groups": ["members", "lexicon"]
                })[page.list] ?? []
            pointer: page.pointer
        }
        When {
            holds: page.list === "actors"

            Column {
                spacing: 6
                width: parent?.width ?? 0

                Swatches {
                    pointer: page.pointer + "/colour"
                    shown: page.heading.actor.colour
                }
                FormRow {
                    pointer: page.pointer + "/priority"
                    tip: qsTr("Higher goes earlier in each minute. Or drag them in the outline.")
                }
                Fold {
                    id: condition

                    keys: ["active", "conscious", "stays", "wanders", "occupied_until", "spying_on", "target_stage"]
                    note: qsTr("whether they start awake, spying or on their way")
                    pointer: page.pointer
                    title: qsTr("State")

                    Form {
                        keys: condition.keys
                        pointer: page.pointer
                    }
                }
            }
        }
    }
    Part {
        note: qsTr("What a player types for it")
        title: qsTr("In commands")
        wide: true

        FormRow {
            placeholder: qsTr("with commas between; without any, the end of its name will do")
            pointer: page.pointer + "/synonyms"
        }
    }
    When {
        holds: page.list === "stages"

        ExitsPart {
            pointer: page.pointer
        }
    }
    TraitsPart {
        pointer: page.pointer
    }
    Part {
        note: qsTr("Any that is not listed has its default")
        title: qsTr("Relations")
        wide: true

        Places {
            id: relations

            pointer: page.pointer
            which: Places.Relations
        }
        Repeater {
            model: relations.rows

            PlaceValue {
                removable: true
            }
        }
        LinkButton {
            glyph: "chevron-down"
            objectName: "more relations"
            text: qsTr("%1 more").arg(relations.more)
            tip: qsTr("They are also in the table on each relation’s page.")
            visible: relations.more > 0

            onClicked: relations.showMore()
        }
        LinkButton {
            id: addRelation

            objectName: "addRelation"
            text: qsTr("Relation")

            onClicked: relations.offerRelation(addRelation)
        }
    }
    When {
        holds: page.list === "actors"

        Part {
            note: qsTr("Otherwise they know a visible trait, and assume the default of any other")
            title: qsTr("Beliefs")
            wide: true

            Places {
                id: beliefs

                pointer: page.pointer
                which: Places.Beliefs
            }
            Repeater {
                model: beliefs.rows

                PlaceValue {
                    removable: true
                }
            }
            LinkButton {
                glyph: "chevron-down"
                objectName: "more beliefs"
                text: qsTr("%1 more").arg(beliefs.more)
                tip: qsTr("They are also in the table on each trait’s page.")
                visible: beliefs.more > 0

                onClicked: beliefs.showMore()
            }
            LinkButton {
                id: addBelief

                objectName: "addBelief"
                text: qsTr("Belief")

                onClicked: beliefs.offerBelief(addBelief)
            }
        }
    }
    When {
        holds: page.list !== "groups"

        PortraitPart {
            pointer: page.pointer + "/portrait"
        }
    }
    NotesPart {
        pointer: page.pointer
        titledByName: true
    }
}
