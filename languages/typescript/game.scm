; This is added to JavaScript's query.

(abstract_class_declaration name: (_) @class.name) @class
