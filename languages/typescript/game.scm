; This is added to JavaScript's query.

(abstract_class_declaration name: (_) @class.name) @class
(property_signature name: (property_identifier) @field)
(required_parameter (accessibility_modifier) pattern: (identifier) @field)
