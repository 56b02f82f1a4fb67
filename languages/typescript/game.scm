; This is added to JavaScript's query.

(abstract_class_declaration name: (_) @class.name) @class
((required_parameter pattern: (_) @parameter !value) (#not-match? @parameter "^(this$|\\.)"))
(required_parameter pattern: (identifier) @local value: (_))
(optional_parameter pattern: (identifier) @local)
