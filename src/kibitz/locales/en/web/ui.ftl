### Words for the controls that many pages share.
